// One frame of a map. Its cost goes by the size of the screen, and not by that of the map.
import { figure } from "../parts/figures";
import { type Cell, FLOOR, indexOf } from "../work/work";
import type { Camera } from "./camera";
import { type Color, css, markersOf, PALETTES, tileOf } from "./colors";
import { cellOfStep, type Drawing } from "./drawing";
import type { Point } from "./lattice";

/** With fewer pixels to a cell, only its color is drawn. */
const LEAST_DETAILED_SCALE = 13;
const LEAST_SCALE_FOR_COSTS = 26;
const START_COLOR = "#12875a";
const GOAL_COLOR = "#d3324b";
const BROKEN_COLOR = "#d96a0b";
const CLOSED_COLOR = "#6b7890";
const VIA_COLOR = "#7c4dd6";
/** The corners of a square cell that each thin wall joins. */
const SIDES: Record<string, [Point, Point]> = {
  up: [
    [-0.5, -0.5],
    [0.5, -0.5],
  ],
  down: [
    [-0.5, 0.5],
    [0.5, 0.5],
  ],
  left: [
    [-0.5, -0.5],
    [-0.5, 0.5],
  ],
  right: [
    [0.5, -0.5],
    [0.5, 0.5],
  ],
};

/** `context` is in the map's units. */
export function draw(context: CanvasRenderingContext2D, drawing: Drawing, camera: Camera): void {
  const frame = new Frame(context, drawing, camera.scale);
  const { lattice, bitmap } = drawing;
  const isDetailed = camera.scale >= LEAST_DETAILED_SCALE;
  context.lineCap = context.lineJoin = "round";
  if (!isDetailed || !lattice.hex) {
    context.imageSmoothingEnabled = camera.scale < 1;
    context.drawImage(bitmap, 0, 0, lattice.width, lattice.height);
  }
  const cells = isDetailed ? [...lattice.cellsWithin(...camera.corners())] : [];
  frame.outlines(cells);
  frame.route(camera.corners());
  frame.contents(cells);
  frame.marks();
}

class Frame {
  readonly #palette;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly drawing: Drawing,
    readonly scale: number,
  ) {
    this.#palette = PALETTES[drawing.theme];
  }

  #stroke(path: Path2D, color: string, width: number): void {
    this.context.strokeStyle = color;
    this.context.lineWidth = width;
    this.context.stroke(path);
  }

  #outline(cell: Cell, path = new Path2D()): Path2D {
    const { lattice } = this.drawing;
    const [x, y] = lattice.center(...cell);
    const [lastX, lastY] = lattice.corners.at(-1) as Point;
    path.moveTo(x + lastX, y + lastY);
    for (const [across, down] of lattice.corners) path.lineTo(x + across, y + down);
    return path;
  }

  #color(index: number): Color {
    return [...this.drawing.colors.data.subarray(4 * index, 4 * index + 3)] as unknown as Color;
  }

  /** Browsers round tiny fonts, so text is drawn in pixels. */
  #text(text: string, [x, y]: Point, size: number, color: string, ground?: Color): void {
    const { context, scale } = this;
    context.save();
    context.scale(1 / scale, 1 / scale);
    Object.assign(context, { textAlign: "center", textBaseline: "middle", fillStyle: color });
    context.font = `600 ${Math.round(size * scale)}px system-ui, sans-serif`;
    const place = [x * scale, (y + 0.06 * size) * scale, 1.8 * size * scale + 8] as const;
    if (ground) {
      // It clears the route from behind the text.
      Object.assign(context, { strokeStyle: css(ground), lineWidth: 0.3 * size * scale });
      context.strokeText(text, ...place);
    }
    context.fillText(text, ...place);
    context.restore();
  }

  outlines(cells: readonly Cell[]): void {
    const { lattice, sheet } = this.drawing;
    const lines = new Path2D();
    if (lattice.hex) {
      for (const cell of cells) {
        this.context.fillStyle = css(this.#color(indexOf(sheet, cell)));
        this.context.fill(this.#outline(cell));
        this.#outline(cell, lines);
      }
    } else if (cells.length > 0) {
      const [[top, left], [bottom, right]] = [cells[0] as Cell, cells.at(-1) as Cell];
      for (let row = top; row <= bottom; row += 2) lines.rect(left, row, right + 1 - left, 1);
      for (let col = left; col <= right; col += 2) lines.rect(col, top, 1, bottom + 1 - top);
    }
    if (!lattice.hex) lines.rect(0, 0, lattice.width, lattice.height);
    this.#stroke(lines, this.#palette.lines, (lattice.hex ? 2 : 1) / this.scale);
  }

  route(view: [Point, Point]): void {
    const { trail, rules, lattice } = this.drawing;
    const links = new Path2D();
    for (const { from, to } of rules?.links ?? []) {
      links.moveTo(...lattice.center(...from));
      links.lineTo(...lattice.center(...to));
    }
    this.context.setLineDash([0.05, 0.2]);
    this.#stroke(links, VIA_COLOR, 0.07);
    this.context.setLineDash([]);
    if (!trail) return;
    const path = trail.lineWithin(...view);
    if (!path) {
      trail.drawCells(this.context, this.scale);
      return;
    }
    const width = Math.max(Math.min(0.22, 7 / this.scale), 2 / this.scale);
    this.#stroke(path, this.#palette.halo, 1.7 * width);
    this.#stroke(path, this.#palette.route, width);
  }

  contents(cells: readonly Cell[]): void {
    const { sheet, rules, lattice, answer } = this.drawing;
    const unnamed = [FLOOR, ...markersOf(rules).flat()];
    const [walls, arrows] = [new Path2D(), new Path2D()];
    for (const cell of cells) {
      const index = indexOf(sheet, cell);
      const name = sheet.names[sheet.kinds[index] as number] as string;
      const tile = tileOf(rules, name);
      const [x, y] = lattice.center(...cell);
      for (const [from, to] of lattice.hex ? [] : (tile.walls ?? []).map((side) => SIDES[side] as [Point, Point])) {
        walls.moveTo(x + from[0], y + from[1]);
        walls.lineTo(x + to[0], y + to[1]);
      }
      const next = answer?.next?.[index] ?? -1;
      const cost = answer?.costs?.[index] ?? Number.POSITIVE_INFINITY;
      if (next >= 0) {
        addArrow(arrows, [x, y], lattice.center(Math.floor(next / sheet.cols), next % sheet.cols));
      } else if (Number.isFinite(cost) && this.scale >= LEAST_SCALE_FOR_COSTS) {
        this.#text(figure(Math.round(cost * 10) / 10), [x, y], 0.36, this.#palette.ink);
      } else if (!unnamed.includes(name) && !tile.blocked && !tile.solid && name.length <= 2 && name !== "0") {
        this.#text(name, [x, y], Math.min(0.62, 24 / this.scale), this.#palette.ink, this.#color(index));
      }
    }
    this.#stroke(walls, this.#palette.ink, 0.12);
    this.#stroke(arrows, this.#palette.ink, 0.05);
  }

  #badge(cell: Cell, color: string, text: string, radius = Math.max(0.4, 8 / this.scale)): void {
    const center = this.drawing.lattice.center(...cell);
    const disk = new Path2D();
    disk.arc(...center, radius, 0, 2 * Math.PI);
    this.#stroke(disk, this.#palette.halo, 3 / this.scale);
    this.context.fillStyle = color;
    this.context.fill(disk);
    this.#text(text, center, 1.25 * radius, "#fff");
  }

  marks(): void {
    const { question, answer, step, cursor, sheet, rules, lattice } = this.drawing;
    const route = answer?.route;
    // A whole border of goals would hide the map.
    const hasManyGoals = question.goals.length > 12;
    const reached = route ? [cellOfStep(route, route.costs.length - 1)] : [];
    for (const goal of hasManyGoals ? reached : question.goals) this.#badge(goal, GOAL_COLOR, "E");
    if (route && this.scale >= LEAST_DETAILED_SCALE) {
      for (const [number] of route.events) {
        const cell = cellOfStep(route, number);
        const name = sheet.names[sheet.kinds[indexOf(sheet, cell)] as number] as string;
        if (tileOf(rules, name).solid) this.#badge(cell, BROKEN_COLOR, "×", 0.3);
      }
    }
    for (const { cell, from = 0, until } of rules?.closures ?? []) {
      if (step !== null && from <= step && step < (until ?? Number.POSITIVE_INFINITY))
        this.#badge(cell, CLOSED_COLOR, "–");
    }
    for (const [number, cell] of question.via.entries()) this.#badge(cell, VIA_COLOR, String(number + 1));
    this.#badge(question.start, START_COLOR, "S");
    if (route && step !== null) {
      const cell = cellOfStep(route, step);
      const [rows, cols = rows] = [rules?.movement?.size ?? 1].flat() as [number, number?];
      const body = new Path2D();
      if (rows * cols > 1 && !lattice.hex) body.roundRect(cell[1] + 0.1, cell[0] + 0.1, cols - 0.2, rows - 0.2, 0.2);
      this.#stroke(body, this.#palette.route, 0.08);
      this.#badge(cell, this.#palette.route, "", Math.max(0.32, 7 / this.scale));
    }
    if (cursor) this.#stroke(this.#outline(cursor), this.#palette.ink, 2.5 / this.scale);
  }
}

function addArrow(path: Path2D, [x, y]: Point, toward: Point): void {
  const angle = Math.atan2(toward[1] - y, toward[0] - x);
  const at = (turn: number, length: number): Point => [
    x + length * Math.cos(angle + turn),
    y + length * Math.sin(angle + turn),
  ];
  path.moveTo(...at(Math.PI, 0.22));
  path.lineTo(...at(0, 0.22));
  path.moveTo(...at(1.2, 0.14));
  path.lineTo(...at(0, 0.22));
  path.lineTo(...at(-1.2, 0.14));
}
