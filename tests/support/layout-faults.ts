// What is wrong with the layout on screen. Each function runs in the page, so it stands alone.
// `safe` is how far the system's bars and the camera reach in from each edge.

/**
 * Controls that are too small, cut, out of reach or covered. One may be scrolled out of sight in a
 * list or a page, but not in a screen that scrolls with its board, unless that `mayScroll`.
 */
export function controlFaults({ safe, mayScroll }) {
  const AXES = [
    ["left", "right", "overflowX"],
    ["top", "bottom", "overflowY"],
  ];
  /** A control of 44 px may stand in a row of 40, so its very edge is not looked at. */
  const EDGE = 5;
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const safeArea = { ...safe, right: innerWidth - safe.right, bottom: innerHeight - safe.bottom };
  const juts = (part, box, [from, to]) => part[from] < box[from] - 1 || part[to] > box[to] + 1;
  const nameOf = (element) => [element.localName, element.classList[0]].filter(Boolean).join(".");

  function placeFault(control) {
    const part = control.getBoundingClientRect().toJSON();
    let isInAList = false;
    for (let box = control.parentElement; box !== document.body; box = box.parentElement) {
      const [css, edges] = [getComputedStyle(box), box.getBoundingClientRect()];
      for (const axis of AXES) {
        const [from, to, overflow] = axis;
        const scrolls = ["auto", "scroll"].includes(css[overflow]);
        if (scrolls && (mayScroll || !box.querySelector("[data-square]"))) {
          isInAList = true;
          // Wherever it is now, it can be scrolled to anywhere in the list.
          [part[from], part[to]] = [edges[from], edges[to]];
        } else if (
          (css[overflow] !== "visible" || box.matches("main")) &&
          juts(part, edges, axis)
        ) {
          // What runs out of `main` is under the tab bar.
          return `cut by ${nameOf(box)}`;
        }
      }
      if (css.position === "fixed") break;
    }
    if (AXES.some((axis) => juts(part, safeArea, axis)) && !isInAList) return "off screen";
    return !isInAList && isCovered(control) && "covered";
  }

  function isCovered(control) {
    const { x, y, width, height } = control.getBoundingClientRect();
    const isOver = (down) => !control.contains(document.elementFromPoint(x + width / 2, y + down));
    // Notices lie over the screen until dismissed.
    const edges = document.querySelector(".notice") ? [] : [EDGE, height - EDGE];
    return (
      control.checkVisibility({ visibilityProperty: true }) && [height / 2, ...edges].some(isOver)
    );
  }

  const sideways = [...scope.querySelectorAll(".content, .scroller")]
    .filter((column) => column.scrollWidth > column.clientWidth + 1)
    .map((column) => `${column.className}: scrolls sideways`);
  const misfits = [...scope.querySelectorAll("button, label")].flatMap((control) => {
    const box = control.getBoundingClientRect();
    if (box.width === 0) return [];
    const { square } = control.dataset;
    const least = square ? 40 : matchMedia("(pointer: coarse)").matches ? 44 : 32;
    const faults = [
      Math.min(box.width, box.height) < least - 0.5 && "too small",
      square && Math.abs(box.width - box.height) > 1 && "not square",
      placeFault(control),
      !square && control.scrollWidth > control.clientWidth + 1 && "overflowing",
    ];
    const name = control.ariaLabel ?? control.innerText;
    return faults.filter(Boolean).map((fault) => `${name}: ${fault}`);
  });
  const steppers = [...document.querySelectorAll("[data-step]")];
  const rows = new Set(steppers.map((stepper) => stepper.getBoundingClientRect().top));
  return [...sideways, ...misfits, ...(rows.size > 1 ? ["the steppers are not in one row"] : [])];
}

/**
 * Text that is sliced, covered, spilt out of its box or left to scroll in a strip. Text may scroll
 * out of sight, unless it is inside `whole`, and a line may end in an ellipsis.
 */
export function textFaults({ safe, whole }) {
  const FEWEST_LINES = 3;
  // Notices lie over the screen until dismissed, as the board's arrows do over its numbers.
  const OVERLAYS = ".notices, .notices *";
  const IGNORED = ".unseen, [inert], [data-square], textarea, option";
  const AXES = [
    ["left", "right", "overflowX"],
    ["top", "bottom", "overflowY"],
  ];
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const style = getComputedStyle;
  const faults = new Set();
  const report = ({ text }, fault) => faults.add(`"${text.slice(0, 40)}": ${fault}`);
  const nameOf = (element) => [element.localName, element.classList[0]].filter(Boolean).join(".");
  const juts = (line, box, [from, to]) => line[from] < box[from] - 1 || line[to] > box[to] + 1;
  const isOpaque = (colour) => !/^rgba\(.*, 0\)$|\/ 0\)$|^none$/.test(colour);
  const hasFill = (element) =>
    isOpaque(style(element).backgroundColor) || style(element).backgroundImage !== "none";
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true });

  function* linesOfText() {
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const [element, text, range] = [node.parentElement, node.data.trim(), new Range()];
      if (!text || !isSeen(element) || element.closest(IGNORED)) continue;
      range.selectNodeContents(node);
      for (const { left, right, top, bottom, width, height } of range.getClientRects()) {
        // A font's box is taller than its letters.
        const [inkTop, inkBottom] = [top + height / 5, bottom - height / 5];
        if (width > 1) yield { element, text, left, right, top: inkTop, bottom: inkBottom, height };
      }
    }
  }

  /** Cuts a line down to what the boxes around it let through, and says if any of it is left. */
  function clip(line) {
    const mustBeWhole = whole && line.element.closest(whole);
    const scrolled = new Set();
    for (let box = line.element; box !== document.body; box = box.parentElement) {
      const [css, edges] = [style(box), box.getBoundingClientRect()];
      if (css.display === "contents" || css.display === "inline") continue;
      for (const axis of AXES) {
        const [from, to, overflow] = axis;
        const scrolls = ["auto", "scroll"].includes(css[overflow]);
        if (juts(line, edges, axis)) {
          const hasEllipsis = from === "left" && css.textOverflow === "ellipsis";
          if (css[overflow] === "visible") {
            if (hasFill(box) && !scrolled.has(axis)) report(line, `spills out of ${nameOf(box)}`);
            continue;
          }
          if (mustBeWhole || !(scrolls || hasEllipsis || scrolled.has(axis)))
            report(line, `sliced by ${nameOf(box)}`);
          else if (scrolls && from === "top" && edges.height < FEWEST_LINES * line.height)
            report(line, `scrolls in a strip, ${nameOf(box)}`);
          line[from] = Math.max(line[from], edges[from]);
          line[to] = Math.min(line[to], edges[to]);
          if (line[to] - line[from] < 2) return false;
        }
        if (scrolls) scrolled.add(axis);
      }
      if (css.position === "fixed") break;
    }
    const [right, bottom] = [innerWidth - safe.right, innerHeight - safe.bottom];
    const isOutside = (axis) => !scrolled.has(axis) && juts(line, { ...safe, right, bottom }, axis);
    if (AXES.some(isOutside)) report(line, "outside the safe area");
    return true;
  }

  /** Whether a line can be scrolled out from under an element, as from under a list's heading. */
  function isStuckOver(element) {
    return (
      element !== null &&
      (style(element).position === "sticky" || isStuckOver(element.parentElement))
    );
  }

  function checkCover(line) {
    const { element, left, right, top, bottom } = line;
    const paints = (over) => over instanceof SVGGeometryElement || hasFill(over);
    const hides = (over) =>
      !over.contains(element) &&
      !over.matches(OVERLAYS) &&
      !isStuckOver(over) &&
      isSeen(over) &&
      paints(over);
    for (const x of [left + 2, (left + right) / 2, right - 2]) {
      for (const y of [top + 1, bottom - 1]) {
        const stack = document.elementsFromPoint(x, y);
        const depth = stack.findIndex((each) => each.contains(element));
        const cover = stack.slice(0, Math.max(depth, 0)).find(hides);
        if (cover) report(line, `covered by ${nameOf(cover)}`);
      }
    }
  }

  // What lets the pointer through can still hide text.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(solid);
  const lines = [...linesOfText()].filter(clip);
  lines.forEach(checkCover);
  document.adoptedStyleSheets.pop();

  const flat = lines.filter(({ element }) => !element.matches(OVERLAYS) && !isStuckOver(element));
  // A line with an ellipsis is reported twice over.
  const overlap = (a, b) =>
    a.element !== b.element &&
    AXES.every(([from, to]) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 2);
  for (const [index, line] of flat.entries()) {
    const other = flat.slice(index + 1).find((later) => overlap(line, later));
    if (other) report(line, `runs into "${other.text.slice(0, 40)}"`);
  }
  return [...faults];
}
