// Drawing on the board: a drag makes an arrow, and a press that stays on its square marks it.

type Pointer = Pick<PointerEvent, "pointerId" | "clientX" | "clientY">;

export class Drawing {
  #stroke: { pointerId: number; from: number; to: number } | undefined = $state.raw();

  constructor(
    private readonly squareUnder: (pointer: Pointer) => number | undefined,
    private readonly ondraw: (from: number, to: number) => void,
  ) {}

  /** The arrow that a release would draw. */
  get arrow(): number[] | undefined {
    const stroke = this.#stroke;
    return stroke && stroke.from !== stroke.to ? [stroke.from, stroke.to] : undefined;
  }

  /** Returns whether this pointer is now the one followed. A second finger never is. */
  down(pointer: Pointer): boolean {
    this.cancel(pointer);
    const square = this.squareUnder(pointer);
    if (this.#stroke || square === undefined) return false;
    this.#stroke = { pointerId: pointer.pointerId, from: square, to: square };
    return true;
  }

  /** Over a light square, the arrow keeps to the last dark one. */
  move(pointer: Pointer): void {
    if (this.#stroke?.pointerId !== pointer.pointerId) return;
    const to = this.squareUnder(pointer) ?? this.#stroke.to;
    if (to !== this.#stroke.to) this.#stroke = { ...this.#stroke, to };
  }

  up(pointer: Pointer): void {
    const stroke = this.#stroke;
    if (stroke?.pointerId !== pointer.pointerId) return;
    this.#stroke = undefined;
    const to = this.squareUnder(pointer) ?? (stroke.to === stroke.from ? undefined : stroke.to);
    if (to !== undefined) this.ondraw(stroke.from, to);
  }

  /** Drops the stroke, if it belongs to `pointer` or none is given. */
  cancel(pointer?: Pointer): void {
    if (!pointer || pointer.pointerId === this.#stroke?.pointerId) this.#stroke = undefined;
  }
}
