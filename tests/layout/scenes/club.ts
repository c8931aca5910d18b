import { expect } from "vitest";
import { phrase } from "../../../ui/words/say";
import { addPlayers, openPlayersPage } from "../../support/players";

const LONG_NAME = "Bartholomew Featherstonehaugh";
const NAMES = ["Ann", LONG_NAME, "مريم", "W".repeat(30), "Christopher", "Di", "Ed"];
const LATER = ["Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lee"];

const scrollTo = (selector) => async (app) => {
  await expect.poll(() => app.count(selector)).toBe(1);
  await app.evaluate(
    (it) => document.querySelector(it).closest("section").scrollIntoView(),
    selector,
  );
};

/** A season's work, which would take too long to do. */
const livedIn = (row, index) => ({
  ...row,
  lessonsDone: 2 * index,
  gameRating: 640 + 97 * index,
  puzzleRating: 1480 - 53 * index,
  games: 211 * index,
  lastPlayed: 20_800 - 9 * index,
  costsMost: phrase("ideas-piece-left"),
});

export default {
  async "club-players"(app) {
    await addPlayers(app, [...NAMES, ...LATER]);
    app.standIn("club", async (_, args, call) => {
      const { ok } = await call("club", args);
      const players = ok.players.map((row, index) => (index === 2 ? row : livedIn(row, index)));
      return { ok: { ...ok, players } };
    });
    await openPlayersPage(app);
    await app.locate("Your club");
    await app.locate("Switch to Lee");
  },
  async "club-new-round-robin"(app) {
    const { all } = await app.invoke("players");
    const players = all.slice(0, NAMES.length).map(({ id }) => id);
    const name = "The Wednesday Juniors’ Spring Championship";
    const id = await app.invoke("begin_round_robin", { plan: { name, players, clock: null } });
    const { rounds } = await app.invoke("round_robin", { id });
    for (const { seats } of rounds.flatMap(({ pairings }) => pairings).slice(0, 7))
      await app.invoke("enter_result", { id, seats, outcome: seats.red % 3 ? "red-won" : "drawn" });
    await app.tap("Your club", "New round robin", "Choose all");
  },
  async "club-puzzle-sheets"(app) {
    await app.tap("Close", "Make sheets");
    await app.locate("Easy");
  },
  async "club-set-pin"(app) {
    await app.tap("Close", "Set a PIN", "Set the PIN");
    await expect.poll(() => app.text("dialog")).toContain("is 4 digits");
  },
  async club(app) {
    await app.tap("Cancel");
    await app.locate("New round robin");
  },
  "club-table": scrollTo("table"),
  async "club-round"(app) {
    await app.tap({ saying: "Spring Championship" });
    await app.locate("Next round");
  },
  "club-standings": scrollTo("table"),
  async "club-pairing"(app) {
    await app.tap({ saying: " v " });
    await app.locate("Draw");
  },
  async "club-enter-pin"(app) {
    await app.invoke("change_pin", { pin: "1234" });
    await app.tap("Close", "Delete this round robin", "Delete for good");
    await app.locate("Forgotten it?");
  },
};
