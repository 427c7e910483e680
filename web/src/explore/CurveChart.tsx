// The cost against the starting amount of a resource.
import type { Curve } from "../engine/types";
import { figure } from "../parts/figures";
import { useWords } from "../settings";
import type { Dial } from "./resources";

const [LEFT, RIGHT, TOP, BOTTOM] = [16, 304, 22, 116];
/** More labels would run into each other. */
const MOST_LABELS = 8;

export function CurveChart({ curve, dial: { name, least, most, amount } }: { curve: Curve; dial: Dial }) {
  const t = useWords();
  const [dearest, cheapest] = [curve[0]?.[1], curve.at(-1)?.[1]];
  if (dearest === undefined || cheapest === undefined) {
    return <p class="hint">{t(`No amount up to ${most} gives a route.`, `${most}까지 늘려도 경로가 없습니다.`)}</p>;
  }
  const x = (value: number) => LEFT + ((RIGHT - LEFT) * (value - least)) / (most - least || 1);
  const y = (cost: number) => TOP + ((BOTTOM - TOP - 12) * (dearest - cost)) / (dearest - cheapest || 1);
  const steps = curve.map(([budget, cost], index) =>
    index === 0 ? `M${x(budget)} ${y(cost)}` : `H${x(budget)}V${y(cost)}`,
  );
  const stride = Math.ceil(curve.length / MOST_LABELS);
  const spoken = curve.map(([budget, cost]) => `${budget} ${name}: ${figure(cost)}`).join(", ");
  return (
    <svg class="curve" viewBox="0 0 320 136" role="img" aria-label={spoken}>
      <path class="axis" d={`M${LEFT} ${BOTTOM}H${RIGHT}`} />
      <path class="now" d={`M${x(amount)} 4V${BOTTOM}`} />
      <path class="line" d={`${steps.join("")}H${RIGHT}`} />
      {curve.map(([budget, cost], index) => (
        <g key={budget}>
          <circle cx={x(budget)} cy={y(cost)} r="3.5" />
          {index % stride === 0 && (
            <>
              <text x={x(budget) + 5} y={y(cost) - 6} class="cost">
                {figure(cost)}
              </text>
              <text x={x(budget)} y={BOTTOM + 15}>
                {budget}
              </text>
            </>
          )}
        </g>
      ))}
    </svg>
  );
}
