// A position as a picture, in the player's own board and pieces.

import type { Arrow, Frame, Marks, Piece, Side } from "../../backend/commands";
import { centreOf, SQUARES } from "../../board/geometry";
import { isKing, sideOf, toMove } from "../../board/pieces";
import { say } from "../../words/say";

/** All other lengths are in squares. */
const SQUARE_PX = 120;
const MARGIN = 0.2;
const CAPTION = 0.75;
const OUTLINE = "rgb(40 25 0 / 70%)";

export interface Scene {
  frame: Frame;
  marks: Marks;
  bottom: Side;
}

type Pen = CanvasRenderingContext2D;

function token(name: string): string {
  const value = getComputedStyle(document.documentElement).getPropertyValue(name).trim();
  // A canvas would ignore it, and go on in its last colour.
  if (!value) throw new Error(`the picture's ${name} is not set`);
  return value;
}

export async function drawPicture(canvas: HTMLCanvasElement, scene: Scene): Promise<void> {
  const { frame, marks, bottom } = scene;
  const mover: Piece = `${frame.turn}-man`;
  const kinds = new Set([mover, ...frame.pieces.map(({ piece }) => piece)]);
  const art = new Map(await Promise.all([...kinds].map(artOf)));

  canvas.width = (8 + 2 * MARGIN) * SQUARE_PX;
  canvas.height = (8 + MARGIN + CAPTION) * SQUARE_PX;
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("there is nothing to draw the picture on");
  const stamp = (piece: Piece, x: number, y: number, size: number): void => {
    const image = art.get(piece);
    if (image) pen.drawImage(image, x - size / 2, y - size / 2, size, size);
  };

  pen.fillStyle = token("--frame");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(SQUARE_PX, 0, 0, SQUARE_PX, MARGIN * SQUARE_PX, MARGIN * SQUARE_PX);
  drawSquares(pen, scene);
  for (const { square, piece } of frame.pieces) {
    const { x, y } = centreOf(square, bottom);
    stamp(piece, x, y, 0.94);
  }
  for (const square of SQUARES) {
    const { x, y } = centreOf(square, bottom);
    write(pen, String(square), x - 0.46, y - 0.37, 0.17);
  }
  for (const arrow of marks.arrows) drawArrow(pen, arrow, bottom);
  stamp(mover, 0.25, 8 + CAPTION / 2, 0.5);
  write(pen, say(toMove(frame.turn)), 0.62, 8 + CAPTION / 2, 0.32);
}

export function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("no picture could be made")))),
  );
}

function drawSquares(pen: Pen, { marks, bottom }: Scene): void {
  pen.fillStyle = token("--light-square");
  pen.fillRect(0, 0, 8, 8);
  pen.fillStyle = token("--dark-square");
  pen.strokeStyle = token("--drawn");
  pen.lineWidth = 0.08;
  for (const square of SQUARES) {
    const { x, y } = centreOf(square, bottom);
    pen.fillRect(x - 0.5, y - 0.5, 1, 1);
    if (marks.squares.includes(square)) pen.strokeRect(x - 0.46, y - 0.46, 0.92, 0.92);
  }
}

function drawArrow(pen: Pen, { path, tone }: Arrow, bottom: Side): void {
  const points = path.map((square) => centreOf(square, bottom));
  const [before, tip] = points.slice(-2);
  if (!before || !tip) return;
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const place = new DOMMatrix().translate(tip.x, tip.y).rotate((angle * 180) / Math.PI);
  const [shaft, head] = [new Path2D(), new Path2D()];
  for (const { x, y } of [...points.slice(0, -1), place.transformPoint({ x: -0.3 })])
    shaft.lineTo(x, y);
  head.addPath(new Path2D("M-0.36 -0.21L0 0L-0.36 0.21z"), place);

  pen.lineCap = pen.lineJoin = "round";
  const colour = token(tone === "threat" ? "--threat" : "--drawn");
  for (const [style, edge] of [[OUTLINE, 0.05] as const, [colour, 0.01] as const]) {
    pen.strokeStyle = pen.fillStyle = style;
    pen.lineWidth = 0.11 + edge;
    pen.stroke(shaft);
    pen.lineWidth = edge;
    pen.stroke(head);
    pen.fill(head);
  }
}

/** In whole pixels, since browsers set very small type badly even when it is scaled up. */
function write(pen: Pen, text: string, x: number, y: number, size: number): void {
  pen.save();
  pen.scale(1 / SQUARE_PX, 1 / SQUARE_PX);
  pen.font = `600 ${size * SQUARE_PX}px ${token("--font")}`;
  pen.fillStyle = token("--square-number");
  pen.textBaseline = "middle";
  pen.fillText(text, x * SQUARE_PX, y * SQUARE_PX);
  pen.restore();
}

/** The board's own drawing of a piece, with its colours filled in. */
async function artOf(piece: Piece): Promise<[Piece, HTMLImageElement]> {
  const shapes = document.getElementById("piece-man")?.parentElement?.outerHTML ?? "";
  const coloured = shapes.replace(/var\(--(\w+)\)/g, (_, part) =>
    token(`--${sideOf(piece)}-${part}`),
  );
  const parts = isKing(piece) ? ["king", "crown"] : ["man"];
  const uses = parts.map((part) => `<use href="#piece-${part}"/>`).join("");
  const size = `width="${SQUARE_PX}" height="${SQUARE_PX}" viewBox="0 2 100 100"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${coloured}${uses}</svg>`;
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return [piece, image];
}
