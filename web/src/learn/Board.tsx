// One search after some number of moves.
import { useWords } from "../settings";
import type { Arrival, Maze, Trace } from "./searches";

interface Props {
  maze: Maze;
  trace: Trace;
  moves: number;
  breaks: number;
  onToggle(cell: number): void;
}

export function Board({ maze: { rows, cols, walls }, trace, moves, breaks, onToggle }: Props) {
  const t = useWords();
  const corner = (cell: number) => ({ x: cell % cols, y: Math.floor(cell / cols) });
  const shown = trace.arrivals.filter((arrival) => arrival.moves <= moves);
  const route: string[] = [];
  for (let at: Arrival | null = trace.end; at && at.moves <= moves; at = at.before) {
    route.push(`${corner(at.cell).x + 0.5},${corner(at.cell).y + 0.5}`);
  }
  const toggle = (event: MouseEvent) => {
    const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    onToggle(
      Math.floor(((event.clientY - top) / height) * rows) * cols + Math.floor(((event.clientX - left) / width) * cols),
    );
  };
  // Each cell has a slot for each number of breaks left, with the most at the top.
  const slot = 0.8 / (breaks + 1);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard changes the map with the button above
    <svg
      class="lesson-board"
      viewBox={`0 0 ${cols} ${rows}`}
      role="img"
      aria-label={t("The search", "탐색 과정")}
      onClick={toggle}
    >
      {[...walls.keys()].map((cell) => (
        <rect key={cell} {...corner(cell)} width="1" height="1" class={walls[cell] ? "wall" : "floor"} />
      ))}
      {shown.map((arrival) => {
        const { x, y } = corner(arrival.cell);
        const place = { x: x + 0.12, y: y + 0.11 + (breaks - arrival.left) * slot, width: 0.76, height: slot - 0.03 };
        return (
          <rect
            key={`${arrival.cell} ${arrival.left}`}
            {...place}
            rx="0.05"
            fill={levelColor(arrival.left, breaks)}
            opacity={arrival.moves === moves ? 1 : 0.62}
          />
        );
      })}
      <polyline points={route.join(" ")} class="halo" />
      <polyline points={route.join(" ")} />
      {[0, walls.length - 1].map((cell) => (
        <g
          key={cell}
          class={cell === 0 ? "start" : "goal"}
          transform={`translate(${corner(cell).x + 0.5} ${corner(cell).y + 0.5})`}
        >
          <circle r="0.38" />
          <text transform="scale(0.04)">{cell === 0 ? "S" : "E"}</text>
        </g>
      ))}
    </svg>
  );
}

/** From red for none left, to teal for all. */
export function levelColor(left: number, breaks: number): string {
  return `oklch(0.7 0.16 ${25 + (165 * left) / Math.max(breaks, 1)})`;
}
