// The view of the judge problems.
import { useEffect, useState } from "preact/hooks";
import { Engine } from "../engine/engine";
import { faultOf, type Problem } from "../engine/types";
import { useWords } from "../settings";
import type { Work } from "../work/work";
import { useDraft } from "./draft";
import { InputCard } from "./InputCard";
import { SolutionCard } from "./SolutionCard";

export function Judge({ onExplore }: { onExplore(work: Work): void }) {
  const t = useWords();
  const [draft, change] = useDraft();
  const [problems, setProblems] = useState<Problem[]>([]);
  const [error, setError] = useState<string | null>(null);
  useEffect(() => {
    const engine = new Engine();
    engine
      .call("problems")
      .then(setProblems, (thrown) => setError(faultOf(thrown).message))
      .finally(() => engine.close());
  }, []);

  const problem = problems.find(({ id }) => id === draft.problem) ?? problems[0];
  if (!problem) return <main class="page">{error ? <p class="error">{error}</p> : t("Loading…", "불러오는 중…")}</main>;
  const { seconds, megabytes, ranges } = problem;
  return (
    <main class="page stack">
      <section class="card stack">
        <select
          class="problem"
          aria-label={t("Problem", "문제")}
          value={problem.id}
          onChange={(event) => change({ problem: event.currentTarget.value, input: "" })}
        >
          {problems.map(({ id, summary }) => (
            <option key={id} value={id}>
              {`${id}: ${t(...summary)}`}
            </option>
          ))}
        </select>
        <p>{t(...problem.about)}</p>
        <p class="hint">{[t(`${seconds} s`, `${seconds}초`), `${megabytes} MB`, ...ranges].join(" · ")}</p>
      </section>
      <div class="halves">
        <SolutionCard key={problem.id} problem={problem} draft={draft} change={change} />
        <InputCard
          key={`input of ${problem.id}`}
          problem={problem}
          given={draft.input}
          onInput={(input) => change({ input })}
          onExplore={onExplore}
        />
      </div>
    </main>
  );
}
