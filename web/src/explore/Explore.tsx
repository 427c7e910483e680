// The view in which a map and its rules are edited.
import { useEffect, useState } from "preact/hooks";
import { markersOf } from "../map/colors";
import { MapView } from "../map/MapView";
import { Editor } from "../parts/Editor";
import { useWords } from "../settings";
import type { Work } from "../work/work";
import { Controls } from "./Controls";
import { Outcome } from "./Outcome";
import { Palette, tilesOf } from "./Palette";
import { dialOfCurve, dialsOf } from "./resources";
import { Toolbar } from "./Toolbar";
import { pressKey, strokeOf, type Tool } from "./tools";
import { useResults } from "./useResults";
import { useRulesEditing } from "./useRulesEditing";
import type { Desk } from "./useWork";

export function Explore({ desk }: { desk: Desk }) {
  const t = useWords();
  const { undo, redo } = desk;
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const isTyping = (event.target as Element).closest("textarea, dialog, .editor, input[type=number]");
      if (isTyping || !(event.ctrlKey || event.metaKey) || !["KeyZ", "KeyY"].includes(event.code)) return;
      event.preventDefault();
      (event.shiftKey || event.code === "KeyY" ? redo : undo)();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [undo, redo]);

  if (desk.work) return <Editing desk={desk} work={desk.work} />;
  return (
    <main class="page">{desk.notice ? <p class="error">{t(...desk.notice)}</p> : t("Loading…", "불러오는 중…")}</main>
  );
}

function Editing({ desk, work }: { desk: Desk; work: Work }) {
  const t = useWords();
  const [curveResource, setCurveResource] = useState<string | null>(null);
  const [chosenTool, setTool] = useState<Tool | null>(null);
  const results = useResults(work, curveResource);
  const { rules, answer, fault } = results;
  // A step belongs to the route that it was chosen on.
  const [position, setPosition] = useState({ answer, step: 0 });
  const step = position.answer === answer ? position.step : 0;

  const tiles = tilesOf(work.sheet, rules);
  const isAtHand = chosenTool && (!("tile" in chosenTool) || tiles.includes(chosenTool.tile));
  const tool = isAtHand ? chosenTool : { tile: tiles[1] ?? "." };
  const brush = { desk, tool, markers: markersOf(rules).flat() };
  const dials = dialsOf(rules, work.question);
  const curveDial = work.view === "curve" ? dialOfCurve(dials, curveResource) : undefined;
  const editRules = useRulesEditing(desk, work, rules);

  return (
    <main class="explore">
      <Toolbar desk={desk} work={work} rules={rules} curveDial={curveDial} />
      <section class="card board" aria-label={t("Map", "맵")}>
        <Palette tiles={tiles} rules={rules} tool={tool} onChoose={setTool} />
        <MapView
          work={work}
          rules={rules}
          answer={answer ?? null}
          step={step > 0 ? step : null}
          onPress={(cell, reach) => strokeOf(brush, work, cell, reach)}
          onKey={(code, cell) => pressKey(brush, code, cell)}
        />
        <Outcome results={results} step={step} onStep={(chosen) => setPosition({ answer, step: chosen })} />
      </section>
      <aside>
        <Controls
          desk={desk}
          work={work}
          dials={dials}
          curveDial={curveDial}
          curve={results.curve}
          onCurveOf={setCurveResource}
        />
        <section class="card stack rules">
          <h2>{t("Rules", "규칙")}</h2>
          <Editor text={work.rules} mode="toml" label={t("Rules", "규칙")} fault={fault} onChange={editRules} />
          {fault?.place && (
            <p class="error" role="alert">
              {t(`Line ${fault.place[0]}`, `${fault.place[0]}번째 줄`)}: {fault.cause}
            </p>
          )}
        </section>
      </aside>
    </main>
  );
}
