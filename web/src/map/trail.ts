// The line of a route.
import type { Route } from "../engine/types";
import { bitmapOf, cellOfStep } from "./drawing";
import type { Lattice, Point } from "./lattice";

/** A line with more corners takes longer than a frame to draw whole. */
const MOST_CORNERS = 3000;
/** A finer picture would fade when the whole map shows. */
const MOST_PIXELS_ACROSS = 1000;
/** Of a cell's width. */
const LONGEST_STEP = 1.5;
/** A stretch of the route that is out of sight is passed over whole. */
const STEPS_IN_A_STRETCH = 512;

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A box around each stretch, with room for its arcs. */
function boxesOf(route: Route, lattice: Lattice): Box[] {
  const boxes: Box[] = [];
  let [x, y] = lattice.center(...cellOfStep(route, 0));
  for (let step = 1; step < route.costs.length; step++) {
    if (step % STEPS_IN_A_STRETCH === 1) boxes.push({ left: x, top: y, right: x, bottom: y });
    const box = boxes.at(-1) as Box;
    const [nextX, nextY] = lattice.center(...cellOfStep(route, step));
    const reach = Math.abs(nextX - x) + Math.abs(nextY - y) + 1;
    box.left = Math.min(box.left, x - reach);
    box.top = Math.min(box.top, y - reach);
    box.right = Math.max(box.right, x + reach);
    box.bottom = Math.max(box.bottom, y + reach);
    x = nextX;
    y = nextY;
  }
  return boxes;
}

export class Trail {
  /** `null` if the route winds too much. */
  readonly #whole: Path2D | null;
  /** Only a route that is traced for each frame needs them. */
  readonly #boxes: Box[] = [];
  /** By the number of cells across a pixel. */
  readonly #masks = new Map<number, HTMLCanvasElement>();

  constructor(
    readonly route: Route,
    readonly lattice: Lattice,
    readonly color: string,
  ) {
    this.#whole = this.#trace([0, 0], [lattice.width, lattice.height]);
    if (!this.#whole) this.#boxes = boxesOf(route, lattice);
  }

  /** A line through all that may show between two points, or `null` if `drawCells` must stand in for it. */
  lineWithin(topLeft: Point, bottomRight: Point): Path2D | null {
    return this.#whole ?? this.#trace(topLeft, bottomRight);
  }

  /** It has a point only where the route turns, and a leap is an arc. */
  #trace([left, top]: Point, [right, bottom]: Point): Path2D | null {
    const { route, lattice } = this;
    const path = new Path2D();
    let [x, y] = lattice.center(...cellOfStep(route, 0));
    let [lastAcross, lastDown] = [0, 0];
    let isPenDown = false;
    let corners = 0;
    for (let step = 1; step < route.costs.length; step++) {
      const box = step % STEPS_IN_A_STRETCH === 1 && this.#boxes[Math.floor(step / STEPS_IN_A_STRETCH)];
      if (box && !isPenDown && (box.right < left || box.left > right || box.bottom < top || box.top > bottom)) {
        step = Math.min(step + STEPS_IN_A_STRETCH, route.costs.length) - 1;
        [x, y] = lattice.center(...cellOfStep(route, step));
        continue;
      }
      const [nextX, nextY] = lattice.center(...cellOfStep(route, step));
      const [across, down] = [nextX - x, nextY - y];
      const reach = Math.abs(across) + Math.abs(down) + 1;
      const shows = x > left - reach && x < right + reach && y > top - reach && y < bottom + reach;
      const isLeap = shows && Math.hypot(across, down) > LONGEST_STEP;
      if (isPenDown && (!shows || isLeap || across !== lastAcross || down !== lastDown)) {
        path.lineTo(x, y);
        corners += 1;
        if (corners > MOST_CORNERS) return null;
      }
      if (shows && !isPenDown) path.moveTo(x, y);
      if (isLeap) path.quadraticCurveTo(x + across / 2 + down / 4, y + down / 2 - across / 4, nextX, nextY);
      x = nextX;
      y = nextY;
      lastAcross = across;
      lastDown = down;
      isPenDown = shows;
    }
    if (isPenDown) path.lineTo(x, y);
    return path;
  }

  /** Colors the route's cells. `scale` is the number of pixels across a cell. */
  drawCells(context: CanvasRenderingContext2D, scale: number): void {
    const { rows, cols, width, height } = this.lattice;
    const shrunk = scale >= 1 ? 1 : Math.ceil(Math.max(rows, cols) / MOST_PIXELS_ACROSS);
    const mask = this.#masks.get(shrunk) ?? this.#paintCells(shrunk);
    this.#masks.set(shrunk, mask);
    context.drawImage(mask, 0, 0, cols / shrunk, rows / shrunk, 0, 0, width, height);
  }

  #paintCells(shrunk: number): HTMLCanvasElement {
    const { rows, cols } = this.lattice;
    const mask = new ImageData(Math.ceil(cols / shrunk), Math.ceil(rows / shrunk));
    for (let step = 0; step < this.route.costs.length; step++) {
      const [row, col] = cellOfStep(this.route, step);
      const pixel = Math.floor(row / shrunk) * mask.width + Math.floor(col / shrunk);
      mask.data[4 * pixel + 3] = 255;
    }
    const canvas = bitmapOf(mask);
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    Object.assign(context, { globalCompositeOperation: "source-in", fillStyle: this.color });
    context.fillRect(0, 0, mask.width, mask.height);
    return canvas;
  }
}
