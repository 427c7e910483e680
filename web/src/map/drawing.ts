// All that is drawn of a map, prepared once for any number of frames.
import type { Answer, Route, Rules } from "../engine/types";
import type { Theme } from "../settings";
import type { Cell, Question, Sheet } from "../work/work";
import type { Lattice } from "./lattice";

export interface Drawing {
  sheet: Sheet;
  question: Question;
  rules: Rules | null;
  answer: Answer | null;
  theme: Theme;
  lattice: Lattice;
  colors: ImageData;
  /** The same as something that can be drawn. */
  bitmap: HTMLCanvasElement;
  path: Path2D | null;
  /** The step of the route to show the traveler on. */
  step: number | null;
  cursor: Cell | null;
}

export function bitmapOf(colors: ImageData): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: colors.width, height: colors.height });
  canvas.getContext("2d")?.putImageData(colors, 0, 0);
  return canvas;
}

export function cellOfStep({ cells }: Route, step: number): Cell {
  return [cells[2 * step] as number, cells[2 * step + 1] as number];
}

/** It has a point only where the route turns, and a leap is an arc. */
export function pathOf(route: Route, lattice: Lattice): Path2D {
  const path = new Path2D();
  let [x, y] = lattice.center(...cellOfStep(route, 0));
  let heading = "";
  path.moveTo(x, y);
  for (let step = 1; step < route.costs.length; step++) {
    const [nextX, nextY] = lattice.center(...cellOfStep(route, step));
    const [across, down] = [nextX - x, nextY - y];
    const isLeap = Math.hypot(across, down) > 1.5;
    if (isLeap || heading !== `${across},${down}`) path.lineTo(x, y);
    if (isLeap) path.quadraticCurveTo(x + across / 2 + down / 4, y + down / 2 - across / 4, nextX, nextY);
    [x, y, heading] = [nextX, nextY, `${across},${down}`];
  }
  path.lineTo(x, y);
  return path;
}
