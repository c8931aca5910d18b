import { expect } from "vitest";
import { importBook, PROBLEMS } from "../../support/problems";
import { solveTask } from "../../support/tasks";

const says = (app, words) => expect.poll(() => app.text("main")).toContain(words);

export default {
  async "no-books"(app) {
    await app.tap("Learn", "Problem books");
    await says(app, "No problem book yet");
  },
  async "problem-solved"(app) {
    await importBook(app, PROBLEMS);
    await app.tap("The trap");
    await solveTask(app);
  },
  async "problem-corrected"(app) {
    await app.tap("Next problem");
    await says(app, "but it is a draw");
  },
  async "problem-set-aside"(app) {
    await app.tap("Skip");
    await says(app, "fewer problems");
  },
  async books(app) {
    await app.tap("Learn", "Problem books");
    await says(app, "1 set aside");
  },
  async "guess-side"(app) {
    await app.tap("Games");
    await app.tap("Select Ann v Bob");
    await app.tap("More", "Guess the move");
    await app.locate("Play Red");
  },
  async guessed(app) {
    await app.tap("Play Red");
    await expect.poll(() => app.count(".grabbable")).toBeGreaterThan(0);
    await app.drag(10, 14);
    await says(app, "Red played 8-11");
  },
  async "classic-lesson"(app) {
    await app.tap("Back", "Learn", "Second Position", "Show me");
  },
  async "classic-drills"(app) {
    await app.tap("Previous", "Choose a drill");
    await app.locate("Drill 3");
  },
  async "classic-drill"(app) {
    await app.tap("Drill 1");
    await app.locate("Build the six-piece tables");
  },
};
