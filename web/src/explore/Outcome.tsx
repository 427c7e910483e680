// What was found, under the map.
import type { Route } from "../engine/types";
import { figure } from "../parts/figures";
import { Player } from "../parts/Player";
import { useWords, type Words } from "../settings";
import { type Results, wasStopped } from "./useResults";

interface Props {
  results: Results;
  step: number;
  onStep(step: number): void;
}

export function Outcome({ results, step, onStep }: Props) {
  const t = useWords();
  const route = results.answer?.route;
  const [headline, detail] = summary(results, t);
  return (
    <div class="outcome stack">
      <div class="row">
        <p role="status" class={results.fault || route === null ? "summary bad" : "summary"}>
          <strong>{headline}</strong> {detail}
        </p>
        {results.isSlow && (
          <button type="button" onClick={results.stop}>
            {t("Stop", "중지")}
          </button>
        )}
        {wasStopped(results) && (
          <button type="button" onClick={results.retry}>
            {t("Search again", "다시 탐색")}
          </button>
        )}
      </div>
      {route && <Player step={step} last={route.costs.length - 1} onStep={onStep} />}
      {route && <Levels route={route} step={step} />}
    </div>
  );
}

function summary(results: Results, t: Words): [string, string?] {
  const { answer, fault, why } = results;
  if (wasStopped(results)) return [t("Stopped", "중지했습니다")];
  if (fault) return [t("Error", "오류"), fault.message];
  if (!answer) return [t("Searching…", "탐색 중…")];
  if (answer.route) {
    const steps = answer.route.costs.length - 1;
    const cost = figure(answer.route.costs[steps] as number);
    return [
      t(`Cost ${cost}`, `비용 ${cost}`),
      t(`in ${figure(steps)} steps; no route is cheaper`, `${figure(steps)}단계, 더 싼 경로는 없습니다`),
    ];
  }
  if (!answer.costs) return [t("No route", "경로 없음"), why];
  let [count, most] = [0, 0];
  for (const cost of answer.costs) {
    if (cost === Number.POSITIVE_INFINITY) continue;
    count += 1;
    most = Math.max(most, cost);
  }
  const cells = t(`${figure(count)} cells`, `${figure(count)}칸`);
  return results.work?.view === "reach"
    ? [
        cells,
        t(
          `can be reached from S, at a cost of up to ${figure(most)}`,
          `S에서 갈 수 있습니다. 최대 비용 ${figure(most)}`,
        ),
      ]
    : [
        cells,
        t(`have a route to E, at a cost of up to ${figure(most)}`, `E까지 경로가 있습니다. 최대 비용 ${figure(most)}`),
      ];
}

function Levels({ route, step }: { route: Route; step: number }) {
  const t = useWords();
  const events = route.events.filter(([number]) => number === step).map(([, text]) => text);
  return (
    <ul class="levels">
      <li>
        {t("cost so far", "누적 비용")} <b>{figure(route.costs[step] as number)}</b>
      </li>
      {route.levels.map(([name, levels]) => (
        <li key={name}>
          {name}{" "}
          <progress
            aria-hidden="true"
            max={levels.reduce((most, level) => Math.max(most, level), 1)}
            value={levels[step]}
          />
          <b>{levels[step]}</b>
        </li>
      ))}
      <li class="event">{[route.phases[step], ...events].filter(Boolean).join("; ")}</li>
    </ul>
  );
}
