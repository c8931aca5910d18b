import { expect } from "vitest";
import { disguise, PSEUDO } from "../support/pseudo-language";
import { interpreterFor, wordFaults } from "./languages";
import { open, testIn } from "./walk";

for (const engine of ["Chromium", "WebKit"]) {
  testIn(engine)(`the check sees each way of spoiling text, in ${engine}`, () => spoilText(engine));
  testIn(engine)(`the check sees each way of cutting a button, in ${engine}`, () => cut(engine));
}

testIn("WebKit")("WebKit is given a phone's size, safe area and pointer", async () => {
  const { app } = await open("phone", "light", "normal", "WebKit");
  const look = () => [
    `${innerWidth} by ${innerHeight}`,
    getComputedStyle(document.querySelector(".app")).paddingTop,
    getComputedStyle(document.body).getPropertyValue("--row"),
    matchMedia("(pointer: coarse)").matches,
  ];
  expect(await app.evaluate(look)).toEqual(["390 by 844", "59px", "44px", true]);
});

testIn("Chromium")("the pseudo-language is 40% longer, and shows up English", async () => {
  const sentence = "You left this man where White could jump it.";
  expect(disguise(sentence).length).toBe(Math.round(sentence.length * 1.4));

  const { app } = await open("phone", "light", "normal");
  await interpreterFor(app)(PSEUDO);
  await app.evaluate(() => document.querySelector("nav").append("Your move", `${{}}`));
  expect(await wordFaults(app, PSEUDO)).toEqual([
    '"[object Object]": not worded',
    '"Your move": still English',
  ]);
});

async function spoilText(engine) {
  const { app, faults } = await open("phone", "light", "normal", engine);
  const cover = "position: absolute; inset: 0; pointer-events: none";
  for (const [boxStyle, coverStyle, fault, label] of [
    ["", "", undefined],
    ["height: 30px; overflow: hidden", "", "sliced by"],
    ["white-space: nowrap; overflow: hidden", "", "sliced by"],
    ["height: 30px; overflow: auto", "", "scrolls in a strip"],
    ["height: 90px; overflow: auto", "", undefined],
    ["height: 90px; overflow: auto", "", "sliced by", "Coach"],
    ["height: 30px", "", "spills out of"],
    ["top: 30px", "", "outside the safe area"],
    ["top: auto; bottom: 0", "", "outside the safe area"],
    ["", `${cover}; background: red`, "covered by"],
    ["", cover, "runs into"],
  ]) {
    const show = ([boxStyle, coverStyle, label]) => {
      const box = document.createElement("div");
      box.innerHTML = `<p class="words">${"A long explanation. ".repeat(9)}</p><p>More</p>`;
      box.style.cssText = `position: fixed; top: 200px; width: 200px; background: white; ${boxStyle}`;
      box.lastChild.style.cssText = coverStyle;
      box.ariaLabel = label;
      document.body.replaceChildren(box);
    };
    await app.evaluate(show, [boxStyle, coverStyle, label]);
    const found = (await faults()).join("\n");
    if (fault) expect.soft(found, boxStyle + coverStyle).toContain(fault);
    else expect.soft(found, boxStyle).toBe("");
  }
}

async function cut(engine) {
  const { app, faults } = await open("smallPhone", "light", "normal", engine);
  // The button runs from 80 px to 124 px down its box, so its middle is always in sight.
  for (const [tag, boxStyle, beside, fault] of [
    ["main", "height: 124px", "", undefined],
    ["main", "height: 110px", "", "cut by main"],
    ["div", "height: 110px; overflow: hidden", "", "cut by div"],
    ["div", "height: 110px; overflow: auto", "", undefined],
    ["div", "height: 110px; overflow: auto", "<i data-square></i>", "cut by div"],
    ["div", "top: 480px", "", "off screen"],
    ["div", "", "<hr>", "covered"],
  ]) {
    const show = ([tag, boxStyle, beside]) => {
      const box = document.createElement(tag);
      box.innerHTML = `<button aria-label="Next"></button>${beside}`;
      box.style.cssText = `position: fixed; top: 200px; width: 200px; ${boxStyle}`;
      box.firstChild.style.cssText = "display: block; width: 99px; height: 44px; margin-top: 80px";
      const bar = box.querySelector("hr");
      if (bar) bar.style.cssText = "position: absolute; inset: 110px 0 auto; height: 40px";
      document.body.replaceChildren(box);
    };
    await app.evaluate(show, [tag, boxStyle, beside]);
    expect.soft(await faults(), boxStyle + beside).toEqual(fault ? [`Next: ${fault}`] : []);
  }
}
