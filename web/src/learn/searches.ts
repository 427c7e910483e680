// The three breadth-first searches of the lesson. They differ only in which arrivals they keep.

export interface Maze {
  rows: number;
  cols: number;
  walls: readonly boolean[];
}

export interface Arrival {
  /** Row by row. */
  cell: number;
  /** The breaks that are left. */
  left: number;
  moves: number;
  before: Arrival | null;
}

export interface Trace {
  /** Every state that was queued, in order. */
  arrivals: Arrival[];
  /** At the bottom right. */
  end: Arrival | null;
}

/** Says whether to keep an arrival, and remembers it if so. */
export type Keeper = (cell: number, left: number) => boolean;

function firstTime<Key>(seen: Set<Key>, key: Key): boolean {
  return !seen.has(key) && Boolean(seen.add(key));
}

export function oneFlag(): Keeper {
  const visited = new Set<number>();
  return (cell) => firstTime(visited, cell);
}

export function layers(): Keeper {
  const visited = new Set<string>();
  return (cell, left) => firstTime(visited, `${cell} ${left}`);
}

export function bestBudget(): Keeper {
  const best = new Map<number, number>();
  return (cell, left) => left > (best.get(cell) ?? -1) && Boolean(best.set(cell, left));
}

export function search({ rows, cols, walls }: Maze, breaks: number, keeps: Keeper): Trace {
  const arrivals: Arrival[] = [{ cell: 0, left: breaks, moves: 0, before: null }];
  keeps(0, breaks);
  for (const before of arrivals) {
    const [row, col] = [Math.floor(before.cell / cols), before.cell % cols];
    for (const [nextRow, nextCol] of [
      [row, col + 1],
      [row + 1, col],
      [row, col - 1],
      [row - 1, col],
    ] as const) {
      if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) continue;
      const cell = nextRow * cols + nextCol;
      const left = before.left - Number(walls[cell]);
      if (left < 0 || !keeps(cell, left)) continue;
      const arrival = { cell, left, moves: before.moves + 1, before };
      arrivals.push(arrival);
      if (cell === walls.length - 1) return { arrivals, end: arrival };
    }
  }
  return { arrivals, end: null };
}
