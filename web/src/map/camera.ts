// Which part of a map shows. Points on the screen are in CSS pixels from the canvas's top left.
import type { Lattice, Point } from "./lattice";

const MARGIN = 10;
/** The buttons that zoom are there. */
const TOP = 46;
const LARGEST_SCALE = 120;
const LARGEST_FITTED_SCALE = 72;

export class Camera {
  /** Pixels to a cell. */
  scale = 1;
  /** Where the map's top left is on the screen. */
  origin: Point = [0, 0];
  size: Point = [1, 1];
  /** Until the user moves it, it follows the size of the canvas. */
  isFitted = true;
  #leastScale = 1;

  fit({ width, height }: Lattice): void {
    const [across, down] = this.size;
    const fitting = Math.min((across - 2 * MARGIN) / width, (down - TOP - MARGIN) / height, LARGEST_FITTED_SCALE);
    this.scale = Math.max(fitting, Number.EPSILON);
    this.#leastScale = this.scale / 2;
    this.origin = [(across - width * this.scale) / 2, Math.max(TOP, (down - height * this.scale) / 2)];
    this.isFitted = true;
  }

  pan(across: number, down: number): void {
    this.origin = [this.origin[0] + across, this.origin[1] + down];
    this.isFitted = false;
  }

  zoom(factor: number, around: Point = [this.size[0] / 2, this.size[1] / 2]): void {
    const [x, y] = this.toMap(around);
    this.scale = Math.min(Math.max(this.scale * factor, this.#leastScale), LARGEST_SCALE);
    this.origin = [around[0] - x * this.scale, around[1] - y * this.scale];
    this.isFitted = false;
  }

  /** Pans no more than it takes to show a point of the map. */
  reveal([x, y]: Point): void {
    const room = this.scale / 2;
    const shift = (at: number, length: number) => Math.max(0, room - at) + Math.min(0, length - room - at);
    const [across, down] = [
      shift(this.origin[0] + x * this.scale, this.size[0]),
      shift(this.origin[1] + y * this.scale, this.size[1]),
    ];
    if (across !== 0 || down !== 0) this.pan(across, down);
  }

  toMap([x, y]: Point): Point {
    return [(x - this.origin[0]) / this.scale, (y - this.origin[1]) / this.scale];
  }

  corners(): [Point, Point] {
    return [this.toMap([0, 0]), this.toMap(this.size)];
  }
}
