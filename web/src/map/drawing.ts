// All that is drawn of a map, prepared once for any number of frames.
import type { Answer, Route, Rules } from "../engine/types";
import type { Theme } from "../settings";
import type { Cell, Question, Sheet } from "../work/work";
import type { Lattice } from "./lattice";
import type { Trail } from "./trail";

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
  trail: Trail | null;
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
