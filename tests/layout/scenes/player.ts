import { expect } from "vitest";
import { phrase } from "../../../ui/words/say";
import { openPlayersPage, switchTo } from "../../support/players";

const LONG_NAME = "Bartholomew Featherstonehaugh";

/** A season of games, which would take too long to play. */
function livedIn(progress, rival) {
  const { today } = progress;
  const points = Array.from({ length: 34 }, (_, index) => ({
    number: index + 1,
    rating: Math.round(690 + 11 * index + 42 * Math.sin(index / 1.7)),
    halfPoints: 2,
    level: 3,
    day: today - 2 * (33 - index),
  }));
  const round = [
    { activity: { kind: "daily" }, isDone: true },
    { activity: { kind: "mistakes", count: 3 }, isDone: false },
    ...progress.round.slice(-1),
  ];
  return {
    ...progress,
    round,
    daysPlayed: [45, 40, 22, 19, 18, 15, 11, 10, 9, 5, 2, 1, 0].map((ago) => today - ago),
    games: { points, best: Math.max(...points.map(({ rating }) => rating)) },
    rivals: [{ player: rival, results: { wins: 3, draws: 1, losses: 5, assistedWins: 0 } }],
  };
}

/** Changes each of Rust's answers to a command. */
const retouch = (app, command, change) =>
  app.standIn(command, async (_, args, call) => ({ ok: change((await call(command, args)).ok) }));

/** Each card comes with its own answer from Rust, so it is waited for. */
const scrollTo = (title) => async (app) => {
  const reach = (title) => {
    const headings = [...document.querySelectorAll("section h2")];
    const card = headings.find((heading) => heading.textContent === title)?.closest("section");
    card?.scrollIntoView();
    return card !== undefined;
  };
  await expect.poll(() => app.evaluate(reach, title), { message: title }).toBe(true);
};

export default {
  "player-new": openPlayersPage,
  "player-new-rating": scrollTo("Rating"),
  async "player-name"(app) {
    await app.tap("Add a player", "Panda");
    await app.write(".text-field", LONG_NAME);
  },
  async "player-lived-in"(app) {
    const { id } = (await app.invoke("players")).open;
    await app.invoke("edit_player", { id, name: "Ann", picture: "fox" });
    await app.invoke("add_player", { name: "مريم", picture: "rabbit" });
    retouch(app, "progress", (progress) => livedIn(progress, id));
    retouch(app, "ladder", (ladder) => {
      const results = (level) => ({ wins: 8 - level, draws: 1, losses: level, assistedWins: 1 });
      const played = (rung) => ({
        ...rung,
        beaten: rung.level < 3 ? "alone" : "with-help",
        results: results(rung.level),
      });
      return { ...ladder, next: 4, rungs: ladder.rungs.map((r) => (r.level < 4 ? played(r) : r)) };
    });
    const lesson = { name: "look-at-the-reply", title: phrase("lessons-look-at-the-reply-title") };
    const costliest = [{ title: phrase("ideas-piece-left"), blunders: 7, lesson }];
    retouch(app, "mistake_overview", (mistakes) => ({ ...mistakes, costliest }));
    await app.tap("Add");
    await app.locate("Carry on");
  },
  "player-calendar": scrollTo("Days played"),
  "player-rating": scrollTo("Rating"),
  "player-record": scrollTo("Your record"),
  "player-ladder": scrollTo("The ladder"),
  async "player-edit"(app) {
    await app.tap("Edit");
    await app.locate("Remove");
  },
  async "player-remove"(app) {
    await app.tap("Remove");
    await app.locate("Keep");
  },
  async "player-removed"(app) {
    await app.tap("Remove", "Removed players");
    await expect.poll(() => app.text("dialog")).toContain("changes nobody else");
  },
  async "player-erase"(app) {
    await app.tap(`Delete ${LONG_NAME}`);
    await app.locate("Delete for good");
  },
  async "player-round-done"(app) {
    const done = (step) => ({ ...step, isDone: true });
    retouch(app, "progress", (it) => ({ ...it, round: it.round.map(done) }));
    await app.tap("Keep", `Bring back ${LONG_NAME}`);
    await switchTo(app, "مريم");
    await app.locate("Play a game");
  },
};
