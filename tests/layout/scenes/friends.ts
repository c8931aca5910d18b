import { expect } from "vitest";
import { messageFrom } from "../../support/friends";

const LONG_NAME = "Maximiliana Featherstonehaugh";
const says = (app, words) => expect.poll(() => app.text("body")).toContain(words);

export default {
  async "by-message-new"(app) {
    await app.tap("New game", "A friend by message");
    await app.write("input[name=friend]", LONG_NAME);
  },
  async "by-message-unsent"(app) {
    await app.tap("Red", "Start game");
    await says(app, "Make the first move");
    await app.drag(11, 15);
    await says(app, "Not sent yet");
  },
  async "by-message-send"(app) {
    await app.tap("Send my move");
    await says(app, "checkersmaster://");
  },
  async "by-message-waiting"(app) {
    await app.tap("Done");
    await says(app, "Their move");
  },
  async "by-message-list"(app) {
    const text = await messageFrom("Ben", "9-14");
    await app.invoke("receive_message", { text, isVouched: false });
    await app.tap("Back", { saying: "by message" });
    await app.locate("Paste a message");
  },
  async "by-message-on-play"(app) {
    await app.tap("Close");
  },
};
