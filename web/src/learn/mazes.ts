// Maps on which one visited flag fails.
import { bestBudget, type Maze, oneFlag, search } from "./searches";

// The quick ways use up the breaks, and the goal lies behind two walls.
const TRAP = [
  "..#...#.....",
  "..#...#.....",
  "..#...#.....",
  "..#.#.#.....",
  "..#.#.#.....",
  "..#.#.#.....",
  "..#.#.#..###",
  "....#....###",
  "....#....##.",
];
const WALL_SHARE = 0.42;
const MOST_DRAWS = 300;

export const FIRST_MAZE: Maze = {
  rows: TRAP.length,
  cols: 12,
  walls: [...TRAP.join("")].map((symbol) => symbol === "#"),
};
export const FIRST_BREAKS = 3;

/** With no breaks there is no such map, and any will do. */
export function anotherMaze(breaks: number): Maze {
  for (let draw = 1; ; draw++) {
    const isInner = (cell: number) => cell > 0 && cell < FIRST_MAZE.walls.length - 1;
    const share = WALL_SHARE + 0.04 * (breaks - 2);
    const maze = { ...FIRST_MAZE, walls: FIRST_MAZE.walls.map((_, cell) => isInner(cell) && Math.random() < share) };
    const [wrong, right] = [oneFlag, bestBudget].map((keeper) => search(maze, breaks, keeper()).end?.moves);
    if (wrong !== right || draw === MOST_DRAWS) return maze;
  }
}
