// A solution, and the hunt for an input that breaks it.
import { useEffect, useRef, useState } from "preact/hooks";
import WRONG_SOLUTION from "../../../examples/wrong.py?raw";
import { faultOf, type Problem } from "../engine/types";
import { Editor } from "../parts/Editor";
import { useWords, type Words } from "../settings";
import { type Draft, LANGUAGES } from "./draft";
import { runHunt, type Verdict } from "./run/hunting";
import type { Progress, Solution } from "./run/run";
import { VerdictView } from "./VerdictView";

/** The one that the example solves. */
const EXAMPLE_PROBLEM = "boj-14442";

interface Props {
  problem: Problem;
  draft: Draft;
  change(changes: Partial<Draft>): void;
}

/** What Baekjoon gives both languages. Python gets three times that, since it is slower in a browser. */
function usualSeconds({ seconds }: Problem, language: Draft["language"]): number {
  return (3 * seconds + 2) * (language === "python" ? 3 : 1);
}

function progressText({ stage, count }: Progress, t: Words): string {
  return {
    loading: t("Starting…", "준비 중…"),
    searching: t(`${count} cases passed…`, `${count}개 통과…`),
    shrinking: t(`Found one. Shrinking it: ${count} cells…`, `반례를 찾았습니다. 줄이는 중: ${count}칸…`),
    diagnosing: t("Looking for the mistake…", "실수를 찾는 중…"),
  }[stage];
}

export function SolutionCard({ problem, draft: { language, source }, change }: Props) {
  const t = useWords();
  const [chosenSeconds, setSeconds] = useState<number | null>(null);
  const [seed, setSeed] = useState(1);
  const [hunted, setHunted] = useState<Solution | null>(null);
  const [progress, setProgress] = useState<Progress>({ stage: "loading", count: 0 });
  const [verdict, setVerdict] = useState<Verdict | null>(null);

  useEffect(() => {
    if (!hunted) return;
    const stop = new AbortController();
    runHunt(hunted, setProgress, stop.signal)
      .catch((thrown): Verdict => ({ fault: faultOf(thrown) }))
      .then((result) => {
        if (stop.signal.aborted) return;
        setVerdict(result);
        setHunted(null);
      });
    return () => stop.abort();
  }, [hunted]);

  // On a phone, it is below the screen.
  const status = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (verdict) status.current?.scrollIntoView({ block: "nearest" });
  }, [verdict]);

  const seconds = chosenSeconds ?? usualSeconds(problem, language);
  const begin = (runnable: Solution["language"]) => {
    setVerdict(null);
    setProgress({ stage: "loading", count: 0 });
    setHunted({ problem: problem.id, language: runnable, source, seed, seconds });
  };
  const runsHere = language === "python" || language === "javascript" ? language : null;
  const command = `gridbreak hunt ${problem.id} ${language === "java" ? "Main" : "mine"}.${LANGUAGES[language][1]}${t("", " --lang ko")}`;
  const hint = problem.function
    ? t(
        `Paste your function ${problem.function[0]}, or a whole program`,
        `${problem.function[0]} 함수나 전체 프로그램을 붙여넣으세요`,
      )
    : t("Paste a program that reads standard input", "표준 입력을 읽는 프로그램을 붙여넣으세요");

  return (
    <section class="card stack solution">
      <div class="row">
        <h2 class="wide">{t("Your solution", "내 풀이")}</h2>
        <select
          aria-label={t("Language", "언어")}
          value={language}
          onChange={(event) => change({ language: event.currentTarget.value as Draft["language"] })}
        >
          {Object.entries(LANGUAGES).map(([key, [name]]) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </select>
      </div>
      {runsHere ? (
        <>
          <Editor
            text={source}
            mode={runsHere}
            label={t("Solution", "풀이")}
            hint={hint}
            onChange={(text) => change({ source: text })}
          />
          <div class="row">
            <button
              type="button"
              class={hunted ? undefined : "primary"}
              disabled={!hunted && source.trim() === ""}
              onClick={() => (hunted ? setHunted(null) : begin(runsHere))}
            >
              {hunted ? t("Stop", "중지") : t("Find a counterexample", "반례 찾기")}
            </button>
            {source.trim() === "" && problem.id === EXAMPLE_PROBLEM && (
              <button type="button" onClick={() => change({ language: "python", source: WRONG_SOLUTION })}>
                {t("Try a wrong one", "틀린 풀이 넣어 보기")}
              </button>
            )}
            <NumberField
              label={t("Seconds", "제한 시간")}
              value={seconds}
              least={0.1}
              most={600}
              onChange={setSeconds}
            />
            <NumberField
              label={t("Seed", "시드")}
              value={seed}
              least={1}
              most={1e9}
              onChange={(value) => setSeed(Math.floor(value))}
            />
          </div>
          <div class="stack" role="status" ref={status}>
            {hunted && <p class="hint">{progressText(progress, t)}</p>}
            {verdict && <VerdictView verdict={verdict} command={command} onInput={(input) => change({ input })} />}
          </div>
        </>
      ) : (
        <>
          <p>
            {t(
              "This page runs Python and JavaScript. For this language, install gridbreak and run:",
              "이 페이지는 Python과 JavaScript만 실행합니다. 이 언어는 gridbreak을 설치한 뒤 다음을 실행하세요.",
            )}
          </p>
          <pre>{command}</pre>
        </>
      )}
    </section>
  );
}

function NumberField(props: {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange(value: number): void;
}) {
  const { label, value, least, most, onChange } = props;
  const take = (input: HTMLInputElement) => onChange(Math.min(Math.max(input.valueAsNumber || least, least), most));
  return (
    <label class="small">
      {label}{" "}
      <input
        type="number"
        step="any"
        min={least}
        max={most}
        value={value}
        onChange={(event) => take(event.currentTarget)}
      />
    </label>
  );
}
