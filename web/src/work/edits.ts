// Painting, and moving the ends.
import { asking, type Cell, FLOOR, indexOf, isSameCell, type Sheet, tileAt, type Work } from "./work";

/** An end: the start, or a goal or a via cell by its place in its list. */
export type Handle = { kind: "start" } | { kind: "goals" | "via"; index: number };

export function painted(sheet: Sheet, cells: readonly Cell[], tile: string): Sheet {
  if (cells.every((cell) => tileAt(sheet, cell) === tile)) return sheet;
  const names = sheet.names.includes(tile) ? sheet.names : [...sheet.names, tile];
  const kind = names.indexOf(tile);
  const kinds = sheet.kinds.slice();
  for (const cell of cells) kinds[indexOf(sheet, cell)] = kind;
  return { ...sheet, names, kinds };
}

/** A quick pointer skips cells, so a stroke is filled in. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
  const along = (axis: 0 | 1, step: number) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => [along(0, step), along(1, step)]);
}

export function handleAt({ question }: Work, cell: Cell): Handle | null {
  if (isSameCell(question.start, cell)) return { kind: "start" };
  for (const kind of ["goals", "via"] as const) {
    const index = question[kind].findIndex((end) => isSameCell(end, cell));
    if (index >= 0) return { kind, index };
  }
  return null;
}

/** An end takes its marker tile along, since the rules may give that a meaning. */
export function moved(work: Work, handle: Handle, to: Cell, markers: readonly string[]): Work {
  const { question, sheet } = work;
  const from = handle.kind === "start" ? question.start : question[handle.kind][handle.index];
  const tile = from && handle.kind !== "via" ? tileAt(sheet, from) : FLOOR;
  const carried = from && markers.includes(tile) ? painted(painted(sheet, [from], FLOOR), [to], tile) : sheet;
  if (handle.kind === "start") return asking({ ...work, sheet: carried }, { start: to });
  return asking({ ...work, sheet: carried }, { [handle.kind]: question[handle.kind].toSpliced(handle.index, 1, to) });
}

export function withViaToggled(work: Work, cell: Cell): Work {
  const others = work.question.via.filter((via) => !isSameCell(via, cell));
  return asking(work, { via: others.length < work.question.via.length ? others : [...others, cell] });
}
