// What is asked, and with how much of each resource.
import type { Curve } from "../engine/types";
import { useWords } from "../settings";
import { asking, VIEWS, type Work } from "../work/work";
import { CurveChart } from "./CurveChart";
import type { Dial } from "./resources";
import type { Desk } from "./useWork";

interface Props {
  desk: Desk;
  work: Work;
  dials: readonly Dial[];
  curveDial: Dial | undefined;
  curve: Curve | undefined;
  onCurveOf(resource: string): void;
}

export function Controls({ desk, work, dials, curveDial, curve, onCurveOf }: Props) {
  const t = useWords();
  const names = {
    route: t("Route", "경로"),
    curve: t("Trade-off", "자원 곡선"),
    reach: t("Reach", "도달 범위"),
    field: t("Field", "필드"),
  };
  const hints = {
    route: t(
      "Paint on the map, drag S and E, or move a slider.",
      "맵을 칠하거나, S와 E를 끌거나, 슬라이더를 움직여 보세요.",
    ),
    curve: t("What each extra unit of a resource buys.", "자원이 하나 늘 때마다 비용이 얼마나 줄어드는지 보여 줍니다."),
    reach: t("The least cost from S to every cell.", "S에서 모든 칸까지의 최소 비용입니다."),
    field: t("The least cost from every cell to E.", "모든 칸에서 E까지의 최소 비용입니다."),
  };
  const setAmount = (name: string, amount: number) =>
    desk.edit((old) => asking(old, { amounts: { ...old.question.amounts, [name]: amount } }), `amount of ${name}`);
  const setMaxCost = ({ valueAsNumber }: HTMLInputElement) =>
    desk.edit((old) => asking(old, { maxCost: valueAsNumber >= 0 ? valueAsNumber : null }), "max cost");

  return (
    <section class="card stack">
      <fieldset class="segments" aria-label={t("Question", "질문")}>
        {VIEWS.map((view) => (
          <button
            type="button"
            key={view}
            aria-pressed={view === work.view}
            onClick={() => desk.edit((old) => ({ ...old, view }), "view")}
          >
            {names[view]}
          </button>
        ))}
      </fieldset>
      <p class="hint">
        {work.view === "curve" && !curveDial
          ? t("These rules have no resource.", "이 규칙에는 자원이 없습니다.")
          : hints[work.view]}
      </p>
      {curveDial && dials.length > 1 && (
        <select
          aria-label={t("Resource", "자원")}
          value={curveDial.name}
          onChange={(event) => onCurveOf(event.currentTarget.value)}
        >
          {dials.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      )}
      {curveDial && curve && <CurveChart curve={curve} dial={curveDial} />}
      {dials.map(({ name, least, most, amount }) => (
        <label class="dial" key={name}>
          <span>{name}</span>
          <input
            type="range"
            aria-label={name}
            min={least}
            max={most}
            value={amount}
            onInput={(event) => setAmount(name, event.currentTarget.valueAsNumber)}
          />
          <b class="figure">{amount}</b>
        </label>
      ))}
      <label class="dial">
        <span>{t("Cost limit", "최대 비용")}</span>
        <input
          type="number"
          min={0}
          step="any"
          placeholder={t("no limit", "제한 없음")}
          value={work.question.maxCost ?? ""}
          onChange={(event) => setMaxCost(event.currentTarget)}
        />
      </label>
    </section>
  );
}
