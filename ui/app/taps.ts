// Makes every button forgiving of hurried hands.

import { isTextField } from "../controls/keys";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;

export function steadyTaps(page: Document): void {
  ignoreDoubleTaps(page);
  allowTapsBesideARestingHand(page);
  // A web view's own menu offers Back and Reload, which mean nothing here.
  page.addEventListener("contextmenu", (event) => {
    if (!isTextField(event.target)) event.preventDefault();
  });
}

function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

/**
 * Goes by place, not by button, because the first tap may put something new under the second.
 * `data-repeats` exempts a control that is meant to be tapped quickly.
 */
function ignoreDoubleTaps(page: Document): void {
  let last: MouseEvent | undefined;
  const onClick = (event: MouseEvent): void => {
    // A keyboard's click has no count, and a label passes its own click on to its input.
    if (event.detail === 0 || closest(event, "input, [data-repeats]")) return;
    const isSecond =
      last !== undefined &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP_PX;
    if (isSecond) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = event;
    }
  };
  page.addEventListener("click", onClick, { capture: true });
}

/** Browsers send no click for a finger that taps while another is down. */
function allowTapsBesideARestingHand(page: Document): void {
  page.addEventListener("pointerup", (event) => {
    if (event.pointerType !== "touch" || event.isPrimary) return;
    // A touch stays aimed at what it first pressed, so check that it also ended there.
    const control = closest(event, "button:not([data-square]), label");
    const { clientX, clientY } = event;
    if (!control?.contains(page.elementFromPoint(clientX, clientY))) return;
    control.dispatchEvent(
      new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
    );
  });
}
