// The arithmetic of a list that draws only the rows in sight.

/** Browsers cap an element's height, so a longer list scrolls faster than its scroll bar. */
const TALLEST_PX = 16_000_000;
/** Drawn beyond each edge, so that a quick scroll shows no gap. */
const SPARE_ROWS = 8;

export class Scrolling {
  /** Of the element that is scrolled. */
  readonly height: number;
  /** Pixels of rows passed for each pixel scrolled. */
  readonly #gearing: number;

  constructor(
    readonly rows: number,
    readonly rowHeight: number,
    readonly viewHeight: number,
  ) {
    const whole = rows * rowHeight;
    this.height = Math.min(whole, TALLEST_PX);
    this.#gearing = whole > TALLEST_PX ? (whole - viewHeight) / (TALLEST_PX - viewHeight) : 1;
  }

  /** The rows to draw, from `first` up to `end`, and how far down the first one goes. */
  at(scrollTop: number): { first: number; end: number; top: number } {
    const scrolled = Math.max(0, Math.min(scrollTop, this.height - this.viewHeight));
    const passed = scrolled * this.#gearing;
    const first = Math.max(0, Math.floor(passed / this.rowHeight) - SPARE_ROWS);
    const last = Math.ceil((passed + this.viewHeight) / this.rowHeight) + SPARE_ROWS;
    const top = first * this.rowHeight - (passed - scrolled);
    return { first, end: Math.min(this.rows, last), top };
  }

  /** The nearest scroll position that shows the whole of a row. */
  revealing(row: number, scrollTop: number): number {
    const atTop = (row * this.rowHeight) / this.#gearing;
    const atBottom = ((row + 1) * this.rowHeight - this.viewHeight) / this.#gearing;
    return Math.min(Math.max(scrollTop, atBottom), atTop);
  }
}
