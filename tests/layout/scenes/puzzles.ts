import { makeAMistake, missPuzzle, solveTask, solveUnaided } from "../../support/tasks";

export default {
  async puzzles(app) {
    await app.tap("Puzzles");
    await app.locate("Solve puzzles");
  },
  async "no-mistakes"(app) {
    await app.tap("My mistakes");
    await app.locate("Back");
  },
  async puzzle(app) {
    await app.tap("Back", "In and out");
    await app.locate("Hint");
  },
  async "puzzle-solved"(app) {
    await solveTask(app);
  },
  async "streak-over"(app) {
    await app.tap("Back", "Streak");
    await solveUnaided(app, { kind: "streak" });
    await app.tap("Next");
    await missPuzzle(app, { kind: "streak" });
  },
  async mistake(app) {
    await makeAMistake(app);
    await app.tap("Back to Play", "Puzzles", "My mistakes");
    await app.locate("Remove");
  },
  async "puzzles-in-use"(app) {
    await app.tap("Back");
    await app.locate("Solve puzzles");
  },
};
