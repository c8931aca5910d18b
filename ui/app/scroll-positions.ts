// Back scrolls each element marked `data-scroll="some name"` to where it was.

export type ScrollPositions = ReadonlyMap<string, { left: number; top: number }>;

const marked = (): [string, HTMLElement][] =>
  [...document.querySelectorAll<HTMLElement>("main [data-scroll]")].map((element) => [
    element.dataset.scroll ?? "",
    element,
  ]);

export function scrollPositions(): ScrollPositions {
  return new Map(
    marked().map(([name, { scrollLeft, scrollTop }]) => [
      name,
      { left: scrollLeft, top: scrollTop },
    ]),
  );
}

/**
 * A screen fills in as Rust answers, so this tries at each change until every element has got to
 * its place, the player takes over, or the function returned is called.
 */
export function restoreScroll(positions: ScrollPositions): () => void {
  const waiting = new Map(positions);
  const listening = new AbortController();
  const changes = new MutationObserver(scrollBeforePaint);
  let layout: ResizeObserver | undefined;

  /** Observers report in the order made, so a new one overrules a list that centres its move. */
  function scrollBeforePaint(): void {
    layout?.disconnect();
    layout = new ResizeObserver(scroll);
    layout.observe(document.documentElement);
  }

  function scroll(): void {
    for (const [name, element] of marked()) {
      const wanted = waiting.get(name);
      if (!wanted) continue;
      element.scrollTo(wanted);
      const missedBy = Math.hypot(element.scrollLeft - wanted.left, element.scrollTop - wanted.top);
      if (missedBy < 1) waiting.delete(name);
    }
    if (waiting.size === 0) stop();
  }

  function stop(): void {
    changes.disconnect();
    layout?.disconnect();
    listening.abort();
  }

  changes.observe(document.body, { childList: true, subtree: true });
  for (const input of ["pointerdown", "wheel", "keydown"]) {
    addEventListener(input, stop, { capture: true, passive: true, signal: listening.signal });
  }
  scrollBeforePaint();
  return stop;
}
