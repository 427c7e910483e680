// What a press or a key on the map does.
import type { Stroke } from "../map/gestures";
import { cellsBetween, type Handle, handleAt, moved, painted, withViaToggled } from "../work/edits";
import { asking, type Cell, type Work } from "../work/work";
import type { Desk } from "./useWork";

export type Tool = { tile: string } | { action: "pan" | "via" };

interface Brush {
  desk: Desk;
  tool: Tool;
  /** The tiles that mark the ends. */
  markers: readonly string[];
}

function applied(work: Work, tool: Tool, cells: readonly Cell[]): Work {
  if (!("tile" in tool)) return tool.action === "via" ? cells.reduce(withViaToggled, work) : work;
  const sheet = painted(
    work.sheet,
    cells.filter((cell) => !handleAt(work, cell)),
    tool.tile,
  );
  return sheet === work.sheet ? work : { ...work, sheet };
}

function handleNear(work: Work, cell: Cell, reach: number): Handle | null {
  const { start, goals, via } = work.question;
  const distance = (end: Cell) => Math.hypot(end[0] - cell[0], end[1] - cell[1]);
  const nearest = [start, ...goals, ...via].reduce((best, end) => (distance(end) < distance(best) ? end : best));
  return distance(nearest) <= reach ? handleAt(work, nearest) : null;
}

/** `before` is the work as the press finds it. An end is dragged whatever the tool. */
export function strokeOf({ desk, tool, markers }: Brush, before: Work, first: Cell, reach: number): Stroke | null {
  const group = Symbol();
  const cancel = () => desk.edit(() => before, group);
  const action = "action" in tool ? tool.action : null;
  const handle = handleNear(before, first, reach);
  if (action === "via" && (!handle || handle.kind === "via")) {
    desk.edit((work) => applied(work, tool, [first]), group);
    return { reach() {}, cancel };
  }
  if (!handle && action === "pan") return null;

  if (!handle) desk.edit((work) => applied(work, tool, [first]), group);
  let last = first;
  const reachCell = (cell: Cell) => {
    if (String(cell) === String(last)) return;
    const cells = cellsBetween(last, cell);
    desk.edit((work) => (handle ? moved(before, handle, cell, markers) : applied(work, tool, cells)), group);
    last = cell;
  };
  return { reach: reachCell, cancel };
}

/** Keys go by their place on the keyboard, so that they work while it types Korean. */
export function pressKey({ desk, tool, markers }: Brush, code: string, cell: Cell): boolean {
  if (code === "Space" || code === "Enter") desk.edit((work) => applied(work, tool, [cell]));
  else if (code === "KeyS") desk.edit((work) => moved(work, { kind: "start" }, cell, markers));
  else if (code === "KeyE")
    desk.edit((work) => asking(moved(work, { kind: "goals", index: 0 }, cell, markers), { goals: [cell] }));
  else return false;
  return true;
}
