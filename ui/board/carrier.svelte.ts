// The one piece that is off the board: in the player's hand, or in flight.

import type { Piece } from "../backend/commands";
import type { Point } from "./geometry";

const LIFT_SCALE = 1.14;
const JUMP_SCALE = 1.25;

function transform({ x, y }: Point, scale: number): string {
  return `translate(${(x - 0.5) * 100}%, ${(y - 0.5) * 100}%) scale(${scale})`;
}

interface Flight {
  points: Point[];
  hopMs: number;
  jumps: boolean;
  onLanding?: (hop: number) => void;
}

export class Carrier {
  element: HTMLElement | undefined;
  /** The piece, and the square where it is hidden meanwhile. */
  load: { piece: Piece; square: number; inHand: boolean } | undefined = $state.raw();
  /** Where the hand last held it. */
  heldAt: Point = { x: 0, y: 0 };
  #hop: Animation | undefined;

  lift(piece: Piece, square: number): void {
    this.release();
    this.load = { piece, square, inHand: true };
  }

  /** Writes the style directly, so that a drag costs one transform a frame. */
  holdAt(point: Point): void {
    this.heldAt = point;
    if (this.element) this.element.style.transform = transform(point, LIFT_SCALE);
  }

  /** Flies a piece to the square that it already has. Resolves to false if cut short. */
  async fly(piece: Piece, square: number, flight: Flight): Promise<boolean> {
    this.release();
    const load = { piece, square, inHand: false };
    this.load = load;
    for (const [hop, to] of flight.points.slice(1).entries()) {
      if (flight.hopMs > 0) await this.#animate(flight.points[hop] ?? to, to, flight);
      if (this.load !== load) return false;
      flight.onLanding?.(hop);
    }
    this.release();
    return true;
  }

  release(): void {
    this.#hop?.cancel();
    this.load = undefined;
  }

  async #animate(from: Point, to: Point, { hopMs, jumps }: Flight): Promise<void> {
    if (!this.element) return;
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const stages = [
      transform(from, 1),
      transform(middle, jumps ? JUMP_SCALE : 1.04),
      transform(to, 1),
    ];
    this.element.style.transform = transform(to, 1);
    this.#hop = this.element.animate(
      { transform: stages },
      { duration: hopMs, easing: "ease-in-out" },
    );
    // Cancelling an animation rejects this promise.
    await this.#hop.finished.catch(() => undefined);
  }
}
