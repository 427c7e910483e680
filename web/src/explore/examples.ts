// One example for each core problem, and for each recipe of the cookbook.
import type { Engine } from "../engine/engine";
import { openingOfText, workOf } from "../engine/open";
import type { Bilingual } from "../engine/types";
import { asking, type Question, type View, type Work } from "../work/work";

const TEXTS = import.meta.glob<string>(["../../../examples/*.{txt,toml}", "../../examples/*"], {
  query: "?raw",
  import: "default",
  eager: true,
});

export interface Example {
  title: Bilingual;
  /** A judge problem, or the name of a map in `examples/` and of its rules. */
  name: string;
  question?: Partial<Question>;
  view?: View;
}

export const EXAMPLES: readonly Example[] = [
  { name: "dungeon", title: ["A dungeon: digs, lava, a key", "던전: 벽 파기, 용암, 열쇠"] },
  { name: "boj-2206", title: ["BOJ 2206: one break", "백준 2206: 벽 한 번 부수기"] },
  { name: "boj-14442", title: ["BOJ 14442: K breaks", "백준 14442: 벽 K번 부수기"], view: "curve" },
  { name: "boj-16933", title: ["BOJ 16933: only by day", "백준 16933: 낮에만 부수기"] },
  { name: "boj-22944", title: ["BOJ 22944: rain and umbrellas", "백준 22944: 비와 우산"] },
  {
    name: "cave",
    title: ["Chase: one field for all", "추격: 모두가 쓰는 필드"],
    question: { goals: [[3, 8]] },
    view: "field",
  },
  { name: "floors", title: ["Floors and stairs", "층과 계단"] },
  { name: "tactics", title: ["Hex tactics", "육각 전술"], question: { maxCost: 4 }, view: "reach" },
  { name: "ice", title: ["Switches and ice", "스위치와 얼음"] },
  {
    name: "warehouse",
    title: ["A robot with turn costs", "회전 비용이 있는 로봇"],
    question: {
      facing: "down",
      via: [
        [4, 3],
        [0, 9],
      ],
    },
  },
  { name: "hike", title: ["A hiking route", "등산로"] },
  {
    name: "corridor",
    title: ["Two units in a corridor", "복도의 두 유닛"],
    question: { start: [1, 8], goals: [[1, 0]] },
  },
];

/** The page's own come first. Its dungeon's walls do not stay open, since that search takes several frames. */
function textOf(file: string): string {
  return TEXTS[`../../examples/${file}`] ?? TEXTS[`../../../examples/${file}`] ?? "";
}

export async function openExample(engine: Engine, { name, question = {}, view = "route" }: Example): Promise<Work> {
  const rules = textOf(`${name}.toml`);
  const map = textOf(`${name}.txt`);
  const opening = name.startsWith("boj-")
    ? engine.call("openInput", name, map)
    : engine.call("open", { ...openingOfText(map), rules });
  return { ...asking(workOf(await opening, rules), question), view };
}
