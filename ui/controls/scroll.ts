/**
 * Keeps an element in the middle of its nearest positioned ancestor, also when that is resized.
 * `scrollIntoView` would shift the page's clipped ancestors too.
 */
export function centreInScroller(element: HTMLElement): () => void {
  const scroller = element.offsetParent;
  // An observer reports once at the start.
  const observer = new ResizeObserver(() =>
    scroller?.scrollTo({
      left: element.offsetLeft - (scroller.clientWidth - element.offsetWidth) / 2,
      top: element.offsetTop - (scroller.clientHeight - element.offsetHeight) / 2,
    }),
  );
  if (scroller) observer.observe(scroller);
  return () => observer.disconnect();
}

/** Makes a region of plain text a tab stop, so that the keyboard can scroll it. */
export function scrollsByKeyboard(element: HTMLElement): void {
  element.tabIndex = 0;
}

/** Brings what has just appeared in a sheet into sight. */
export function reveal(element: HTMLElement): void {
  element.scrollIntoView({ block: "nearest" });
}
