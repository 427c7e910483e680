// Where cells lie, in units of one cell.
import type { Cell } from "../work/work";

export type Point = readonly [x: number, y: number];

/** The distance between two rows of hexagons that are 1 wide. */
const HEX_PITCH = Math.sqrt(3) / 2;
const HEX_RADIUS = 1 / Math.sqrt(3);

export class Lattice {
  readonly width: number;
  readonly height: number;
  /** Around a cell's center. */
  readonly corners: readonly Point[];
  readonly #pitch: Point;

  constructor(
    readonly rows: number,
    readonly cols: number,
    /** Such as `odd-r`. */
    readonly hex: string | null,
  ) {
    const byRows = hex?.endsWith("r");
    this.#pitch = hex ? (byRows ? [1, HEX_PITCH] : [HEX_PITCH, 1]) : [1, 1];
    this.width = (cols - 1) * this.#pitch[0] + (byRows ? 1.5 : 1);
    this.height = (rows - 1) * this.#pitch[1] + (hex && !byRows ? 1.5 : 1);
    const [count, radius, first] = hex ? [6, HEX_RADIUS, byRows ? Math.PI / 6 : 0] : [4, Math.SQRT1_2, Math.PI / 4];
    const angles = Array.from({ length: count }, (_, corner) => first + (2 * Math.PI * corner) / count);
    this.corners = angles.map((angle) => [radius * Math.cos(angle), radius * Math.sin(angle)]);
  }

  center(row: number, col: number): Point {
    const [x, y] = [col * this.#pitch[0] + 0.5, row * this.#pitch[1] + 0.5];
    if (!this.hex) return [x, y];
    const push = (line: number) => (line % 2 === (this.hex?.startsWith("odd") ? 1 : 0) ? 0.5 : 0);
    return this.hex.endsWith("r") ? [x + push(row), y] : [x, y + push(col)];
  }

  /** Every cell that may show between two points. */
  *cellsWithin([left, top]: Point, [right, bottom]: Point): Generator<Cell> {
    const [across, down] = this.#pitch;
    const lastRow = Math.min(this.rows - 1, bottom / down + 1);
    const lastCol = Math.min(this.cols - 1, right / across + 1);
    for (let row = Math.max(0, Math.floor(top / down) - 1); row <= lastRow; row++) {
      for (let col = Math.max(0, Math.floor(left / across) - 1); col <= lastCol; col++) yield [row, col];
    }
  }

  cellAt(point: Point): Cell | null {
    const distance = (cell: Cell) => {
      const [x, y] = this.center(...cell);
      return Math.hypot(x - point[0], y - point[1]);
    };
    const nearest = [...this.cellsWithin(point, point)].sort((one, other) => distance(one) - distance(other))[0];
    return nearest && distance(nearest) <= Math.SQRT1_2 ? nearest : null;
  }
}
