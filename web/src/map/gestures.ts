// Mouse, pen and fingers on a map: one pointer makes a stroke or pans, and two pan and zoom.
import type { Cell } from "../work/work";
import type { Camera } from "./camera";
import type { Lattice, Point } from "./lattice";

/** What a press has begun. */
export interface Stroke {
  reach(cell: Cell): void;
  /** It turned out to be the first finger of two. */
  cancel(): void;
}

export interface Surface {
  lattice: Lattice;
  /** `null` to pan. `reach` is how many cells away an end may be grabbed. */
  onPress?(cell: Cell, reach: number): Stroke | null;
}

/** On a large map, an end is drawn larger than its cell. */
const GRAB_PIXELS = 11;
const ZOOM_PER_PIXEL = 0.002;
const PIXELS_PER_LINE = 30;

export function followGestures(
  canvas: HTMLCanvasElement,
  camera: Camera,
  surface: () => Surface,
  redraw: () => void,
): void {
  const pointers = new Map<number, Point>();
  let stroke: Stroke | null = null;
  const pointOf = (event: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const cellOf = (event: MouseEvent) => surface().lattice.cellAt(camera.toMap(pointOf(event)));

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    stroke?.cancel();
    const cell = pointers.size === 1 && event.button === 0 ? cellOf(event) : null;
    stroke = (cell && surface().onPress?.(cell, GRAB_PIXELS / camera.scale)) ?? null;
  };

  canvas.onpointermove = (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const now = pointOf(event);
    pointers.set(event.pointerId, now);
    if (stroke) {
      const cell = cellOf(event);
      if (cell) stroke.reach(cell);
      return;
    }
    camera.pan((now[0] - before[0]) / pointers.size, (now[1] - before[1]) / pointers.size);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const gap = ([x, y]: Point) => Math.hypot(x - other[0], y - other[1]) || 1;
      camera.zoom(gap(now) / gap(before), [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
    }
    redraw();
  };

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    pointers.delete(event.pointerId);
    stroke = null;
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onwheel = (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
    camera.zoom(Math.exp(-pixels * ZOOM_PER_PIXEL), pointOf(event));
    redraw();
  };
}
