// A new map, of squares or hexagons.
import { useState } from "preact/hooks";
import { faultOf } from "../engine/types";
import { Dialog } from "../parts/Dialog";
import { useWords } from "../settings";
import { blankSheet, LONGEST_SIDE, questionBetween, type Work } from "../work/work";
import type { Desk } from "./useWork";

const RULES = `[resources]
breaks = { start = 2 }

[tiles]
"#" = { spend = { breaks = 1 }, solid = true }
X = { blocked = true }
"~" = { cost = 3 }
`;
const MOVEMENTS: Record<string, string> = { 4: "neighbors = 4", 8: "neighbors = 8", hex: 'hex = "odd-r"' };

function newWork(rows: number, cols: number, shape: string, wallShare: number): Work {
  const blank = blankSheet(rows, cols);
  const kinds = blank.kinds.map(() => Number(Math.random() < wallShare));
  kinds[0] = kinds[kinds.length - 1] = 0;
  const rules = `[movement]\n${MOVEMENTS[shape]}\n\n${RULES}`;
  const question = questionBetween([0, 0], [[rows - 1, cols - 1]]);
  return { sheet: { ...blank, names: [".", "#"], kinds }, rules, question, view: "route" };
}

export function NewDialog({ desk, onClose }: { desk: Desk; onClose(): void }) {
  const t = useWords();
  const [error, setError] = useState<string | null>(null);
  const make = (form: FormData) => {
    const number = (name: string) => Number(form.get(name));
    try {
      desk.show(newWork(number("rows"), number("cols"), String(form.get("shape")), number("walls") / 100));
      onClose();
    } catch (thrown) {
      setError(faultOf(thrown).message);
    }
  };
  return (
    <Dialog
      title={t("A new map", "새 맵")}
      action={t("Make it", "만들기")}
      error={error}
      onSubmit={make}
      onClose={onClose}
    >
      <label class="dial">
        <span>{t("Rows", "행")}</span>
        <input name="rows" type="number" min={1} max={LONGEST_SIDE} defaultValue={16} required />
      </label>
      <label class="dial">
        <span>{t("Columns", "열")}</span>
        <input name="cols" type="number" min={1} max={LONGEST_SIDE} defaultValue={24} required />
      </label>
      <label class="dial">
        <span>{t("Walls, %", "벽 비율, %")}</span>
        <input name="walls" type="number" min={0} max={100} defaultValue={0} required />
      </label>
      <label class="dial">
        <span>{t("Cells", "칸 모양")}</span>
        <select name="shape">
          <option value="4">{t("Squares, 4 neighbors", "사각형, 4방향")}</option>
          <option value="8">{t("Squares, 8 neighbors", "사각형, 8방향")}</option>
          <option value="hex">{t("Hexagons", "육각형")}</option>
        </select>
      </label>
    </Dialog>
  );
}
