import { until } from "./programs";

/** Opens the player's page by their name on Play. */
export async function openPlayersPage(app) {
  const { open } = await app.invoke("players");
  await app.tap("Play", open.name);
  await app.locate("In puzzles");
}

/** From the player's page, which stays open. */
export async function switchTo(app, name) {
  await app.tap(`Switch to ${name}`);
  await untilPageOf(app, name);
}

export async function untilPageOf(app, name) {
  await until(`${name}'s page`, async () => (await app.text("h1")) === name);
  await untilSwitchedTo(app, name);
  await app.locate("In puzzles");
}

export async function untilSwitchedTo(app, name) {
  const announced = () =>
    app.evaluate(() => document.body.textContent.split("Now playing: ").at(-1));
  await until("the switch", async () => (await announced()).startsWith(name));
}

export async function openClub(app) {
  await openPlayersPage(app);
  await app.tap("Your club");
  await app.locate("New round robin");
}

/** The open player takes the first name, and the others join in order. */
export async function addPlayers(app, [first, ...others]) {
  const pictures = "owl cat dog bear rabbit panda lion frog penguin deer badger fox".split(" ");
  const { open } = await app.invoke("players");
  await app.invoke("edit_player", { id: open.id, name: first, picture: "fox" });
  for (const [index, name] of others.entries())
    await app.invoke("add_player", { name, picture: pictures[index % pictures.length] });
  await app.reload();
  await app.ready();
}
