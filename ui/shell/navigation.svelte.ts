// Which screen is open, and what one screen asks another to show.

import type { ReviewOf, Subject } from "../backend/types";

export type Place = "play" | "learn" | "puzzles" | "games" | "study" | "review" | "settings";

class Navigation {
  place: Place = $state("play");
  /** The screen that the review was opened from, and returns to. */
  reviewOf: ReviewOf = $state("play");
  /** The position, as FEN, that Games is narrowed to. */
  gamesPosition: string | undefined = $state();
  /** The lesson that is open in Learn. */
  lesson: string | undefined = $state();
  /** Whether files from outside the page are waiting for Games to import them. */
  hasFilesWaiting = $state(false);
  #subject: Subject | undefined;

  /** The place that is marked in the rail. */
  get tab(): Place {
    return this.place === "review" ? this.reviewOf : this.place;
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

  importFiles(): void {
    this.hasFilesWaiting = true;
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
