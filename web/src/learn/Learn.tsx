// The lesson: three searches side by side on one map.
import { useMemo, useState } from "preact/hooks";
import type { Bilingual } from "../engine/types";
import { Player } from "../parts/Player";
import { useWords } from "../settings";
import { Board, levelColor } from "./Board";
import { anotherMaze, FIRST_BREAKS, FIRST_MAZE } from "./mazes";
import { bestBudget, type Keeper, layers, oneFlag, search, type Trace } from "./searches";

interface Method {
  keeper(): Keeper;
  title: Bilingual;
  code: string;
  text: Bilingual;
}

const METHODS: Method[] = [
  {
    keeper: oneFlag,
    title: ["One visited flag", "방문 표시 하나"],
    code: "if not visited[r][c]:",
    text: [
      "The first to arrive keeps a cell, though it may have spent every break. A later arrival with breaks to spare is turned away.",
      "벽을 다 부수고 왔더라도 먼저 온 쪽이 칸을 차지합니다. 부술 기회를 아껴서 늦게 온 쪽은 버려집니다.",
    ],
  },
  {
    keeper: layers,
    title: ["A layer for each budget", "남은 횟수마다 한 층"],
    code: "if not visited[r][c][left]:",
    text: [
      "The breaks left are part of the state, so nothing is lost. But it also keeps arrivals that are both later and poorer.",
      "남은 횟수를 상태에 넣으니 놓치는 경로가 없습니다. 하지만 더 늦게 왔고 남은 횟수도 적은 상태까지 탐색합니다.",
    ],
  },
  {
    keeper: bestBudget,
    title: ["The best budget for each cell", "칸마다 가장 많이 남은 횟수"],
    code: "if left > best[r][c]:",
    text: [
      "Arrivals come in order of distance, so a later one matters only if it has more left. Always right, with one number for each cell.",
      "가까운 순서로 도착하므로, 늦게 온 쪽은 남은 횟수가 더 많을 때만 의미가 있습니다. 칸마다 숫자 하나로 항상 정답을 구합니다.",
    ],
  },
];
const MOST_BREAKS = 6;

export function Learn() {
  const t = useWords();
  const [maze, setMaze] = useState(FIRST_MAZE);
  const [breaks, setBreaks] = useState(FIRST_BREAKS);
  const [chosen, setMoves] = useState(Number.POSITIVE_INFINITY);
  const traces = useMemo(() => METHODS.map(({ keeper }) => search(maze, breaks, keeper())), [maze, breaks]);
  const last = Math.max(...traces.map(lastMove));
  const moves = Math.min(chosen, last);
  const layered = traces[1] as Trace;
  const toggle = (toggled: number) => {
    const isEnd = toggled === 0 || toggled === maze.walls.length - 1;
    if (!isEnd) setMaze({ ...maze, walls: maze.walls.map((isWall, cell) => isWall !== (cell === toggled)) });
  };

  return (
    <main class="page stack learn">
      <h2 class="title">{t("Why one visited flag is not enough", "방문 표시 하나로는 왜 틀릴까")}</h2>
      <p>
        {t(
          `Go from S to E, and break at most ${breaks} walls. The three searches below differ in one line. Each bar is a state that was queued. Press play, or click a cell to change it.`,
          `벽을 최대 ${breaks}개 부수며 S에서 E까지 갑니다. 아래 세 탐색은 단 한 줄만 다릅니다. 막대 하나가 큐에 들어간 상태 하나입니다. 재생하거나, 칸을 눌러 맵을 바꿔 보세요.`,
        )}
      </p>
      <section class="card lesson-controls">
        <Player step={moves} last={last} onStep={(step) => setMoves(step < last ? step : Number.POSITIVE_INFINITY)} />
        <label class="dial">
          <span>{t("Breaks", "부술 횟수")}</span>
          <input
            type="range"
            min={0}
            max={MOST_BREAKS}
            value={breaks}
            onInput={(event) => setBreaks(event.currentTarget.valueAsNumber)}
          />
          <b class="figure">{breaks}</b>
        </label>
        <button type="button" onClick={() => setMaze(anotherMaze(breaks))}>
          {t("Another map", "다른 맵")}
        </button>
        <p class="legend">
          {t("Breaks left:", "남은 횟수:")}
          {Array.from({ length: breaks + 1 }, (_, used) => breaks - used).map((left) => (
            <span key={left} style={{ background: levelColor(left, breaks) }}>
              {left}
            </span>
          ))}
        </p>
      </section>
      <div class="methods">
        {METHODS.map(({ title, code, text }, index) => (
          <section class="card stack" key={code}>
            <h3>{t(...title)}</h3>
            <code>{code}</code>
            <Board maze={maze} trace={traces[index] as Trace} moves={moves} breaks={breaks} onToggle={toggle} />
            <Score trace={traces[index] as Trace} layered={layered} moves={moves} />
            <p class="hint">{t(...text)}</p>
          </section>
        ))}
      </div>
    </main>
  );
}

function lastMove({ arrivals }: Trace): number {
  return arrivals.at(-1)?.moves ?? 0;
}

/** The layered search is right, and does the most work. */
function Score({ trace, layered, moves }: { trace: Trace; layered: Trace; moves: number }) {
  const t = useWords();
  const states = trace.arrivals.filter((arrival) => arrival.moves <= moves).length;
  const isRight = trace.end?.moves === layered.end?.moves;
  const answer = trace.end ? t(`${trace.end.moves} moves`, `${trace.end.moves}번 이동`) : t("No route", "경로 없음");
  return (
    <div class="score">
      {moves < lastMove(trace) ? (
        <strong>{t("Searching…", "탐색 중…")}</strong>
      ) : (
        <strong
          class={isRight ? "good" : "bad"}
        >{`${answer}: ${isRight ? t("right", "정답") : t("wrong", "오답")}`}</strong>
      )}
      <span class="figure">{t(`${states} states`, `상태 ${states}개`)}</span>
      <progress aria-hidden="true" max={layered.arrivals.length} value={states} />
    </div>
  );
}
