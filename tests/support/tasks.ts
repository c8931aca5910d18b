import { until } from "./programs";

async function dragAlong(app, path) {
  for (const [hop, landing] of path.slice(1).entries()) await app.drag(path[hop], landing);
}

/** Solves the task on screen, asking Rust for each answer. */
export async function solveTask(app, play = dragAlong) {
  const state = () =>
    app.evaluate(() =>
      document.querySelector(".solved")
        ? "solved"
        : document.querySelector(".grabbable") && "to move",
    );
  while ((await until("the player's turn", state)) === "to move") {
    const { path } = await app.invoke("task_hint");
    const before = JSON.stringify(await app.board());
    await play(app, path);
    await until("the move", async () => JSON.stringify(await app.board()) !== before);
  }
}
