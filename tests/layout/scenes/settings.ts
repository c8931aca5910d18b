import { expect } from "vitest";
import { phrase } from "../../../ui/words/say";

export default {
  async settings(app) {
    await app.tap("Settings");
    await app.locate("Walnut");
  },
  async about(app) {
    await app.locate("Build");
    await app.tap("About");
    await app.locate("MIT licence");
  },
  async licence(app) {
    await app.tap("MIT licence");
    await expect.poll(() => app.text("dialog")).toContain("Permission");
  },
  async failure(app) {
    app.standIn("course", () => ({ ok: null }));
    await app.tap("Close", "Learn");
    await app.locate("Try again");
  },
  async notice(app) {
    await app.tap("Settings");
    await app.evaluate(
      (reason) => {
        dispatchEvent(Object.assign(new Event("unhandledrejection"), { reason }));
      },
      { kind: "storage", message: phrase("errors-disk-full") },
    );
    await app.locate("Dismiss");
  },
};
