// The resources of the rules, each with the range of its slider.
import type { Rules } from "../engine/types";
import type { Question } from "../work/work";

export interface Dial {
  name: string;
  least: number;
  most: number;
  amount: number;
}

const LEAST_RANGE = 10;

export function dialsOf(rules: Rules | null, { amounts }: Question): Dial[] {
  const tiles = Object.values(rules?.tiles ?? {});
  return Object.entries(rules?.resources ?? {}).map(([name, { start = 0, min = 0, max }]) => {
    const refill = Math.max(0, ...tiles.map((tile) => Number(tile.refill?.[name]) || 0));
    const isKey = start <= 1 && refill === 1;
    const most = max ?? (isKey ? 1 : Math.min(Math.max(LEAST_RANGE, 2 * start, refill), 2 ** 32 - 1));
    return { name, least: min, most, amount: Object.hasOwn(amounts, name) ? (amounts[name] as number) : start };
  });
}

/** The one that the curve is of: the chosen one, or else the first that the traveler starts with. */
export function dialOfCurve(dials: readonly Dial[], chosen: string | null): Dial | undefined {
  return dials.find(({ name }) => name === chosen) ?? dials.find(({ most }) => most > 1) ?? dials[0];
}
