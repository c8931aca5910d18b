import type { Details, Side } from "../../backend/commands";
import { explain } from "../../services/errors";
import { notices } from "../../services/notices.svelte";
import { type Phrase, phrase } from "../../words/say";
import { desk } from "./desk.svelte";
import { study } from "./state.svelte";

/** A game's details while they are being typed. */
export class DetailsForm {
  readonly values: Details;
  problem: Phrase | undefined = $state.raw();

  constructor(private readonly before: Details) {
    this.values = $state({ ...before });
  }

  /** The board turns, so that the player's own pieces are nearest them. */
  claim(side: Side | null): void {
    this.values.mySide = side;
    if (side) desk.change({ bottom: side });
  }

  /** Returns whether `send` took them. If not, `problem` says why. */
  async submit(send: (details: Details) => Promise<void>): Promise<boolean> {
    try {
      await send({ ...this.values });
      return true;
    } catch (error) {
      this.problem = explain(error);
      return false;
    }
  }

  /** A sheet that is merely closed keeps what was typed, but for a date that cannot be read. */
  async keep(): Promise<void> {
    if (await this.submit((details) => study.describe(details))) return;
    await study.describe({ ...this.values, date: this.before.date });
    notices.show(phrase("study-date-unchanged", { cause: this.problem ?? "" }));
  }
}
