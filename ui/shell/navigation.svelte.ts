// Which screen is open, and what one screen asks another to show.

import type { ReviewOf, Subject } from "../backend/types";

type Place = "play" | "learn" | "puzzles" | "games" | "study" | "review" | "settings" | "about";

class Navigation {
  place: Place = $state("play");
  /** The screen that the review was opened from, and returns to. */
  reviewOf: ReviewOf = $state("play");
  /** The position, as FEN, that Games is narrowed to. */
  gamesPosition: string | undefined = $state();
  /** The lesson that is open in Learn. */
  lesson: string | undefined = $state();
  /** What Games is to import: files that are waiting, or some that are yet to be chosen. */
  filesToImport: "waiting" | "chosen" | undefined = $state();
  #subject: Subject | undefined;

  /** The place that is marked in the rail. */
  get tab(): Place {
    if (this.place === "about") return "settings";
    return this.place === "review" ? this.reviewOf : this.place;
  }

  goBack(): void {
    this.place = this.tab === this.place ? "play" : this.tab;
  }

  learn(lesson: string | undefined): void {
    this.lesson = lesson;
    this.place = "learn";
  }

  review(of: ReviewOf): void {
    this.reviewOf = of;
    this.place = "review";
  }

  gamesAt(fen: string): void {
    this.gamesPosition = fen;
    this.place = "games";
  }

  importFiles(which: "waiting" | "chosen"): void {
    this.filesToImport = which;
    this.place = "games";
  }

  study(subject: Subject): void {
    this.#subject = subject;
    this.place = "study";
  }

  /** What Study was asked to open, once. */
  takeSubject(): Subject | undefined {
    const subject = this.#subject;
    this.#subject = undefined;
    return subject;
  }
}

export const navigation = new Navigation();
