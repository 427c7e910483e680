// An input, with its answer and its route.
import { useEffect, useMemo, useState } from "preact/hooks";
import { Engine, jobOf, STOPPED } from "../engine/engine";
import { workOf } from "../engine/open";
import { type Answer, faultOf, type Problem, type Rules } from "../engine/types";
import { MapView } from "../map/MapView";
import { useWords } from "../settings";
import type { Work } from "../work/work";
import { Excerpt } from "./Excerpt";

const TYPING_PAUSE = 120;

interface Props {
  problem: Problem;
  /** Empty for the sample. */
  given: string;
  onInput(input: string): void;
  onExplore(work: Work): void;
}

interface Judged {
  output?: string;
  isSample?: boolean;
  error?: string;
  drawn?: { work: Work; rules: Rules; answer: Answer };
}

async function routeOf(engine: Engine, problem: Problem, input: string): Promise<Judged["drawn"]> {
  const work = workOf(await engine.call("openInput", problem.id, input));
  const job = jobOf(work);
  return { work, rules: await engine.call("rules", job), answer: await engine.call("search", job) };
}

export function InputCard({ problem, given, onInput, onExplore }: Props) {
  const t = useWords();
  const engine = useMemo(() => new Engine(), []);
  const [judged, setJudged] = useState<Judged | null>(null);
  const input = given || problem.sample;

  useEffect(() => {
    let isStale = false;
    const show = (shown: Judged | null) => isStale || setJudged(shown);
    const slow = setTimeout(() => show(null), 4 * TYPING_PAUSE);
    const timer = setTimeout(async () => {
      try {
        const output = await engine.call("judge", problem.id, input);
        // An answer stands without a picture, as where the start is blocked.
        show({
          output,
          isSample: input === problem.sample,
          drawn: problem.hasRoute ? await routeOf(engine, problem, input).catch(() => undefined) : undefined,
        });
      } catch (thrown) {
        show(thrown === STOPPED ? {} : { error: faultOf(thrown).message });
      }
      clearTimeout(slow);
    }, TYPING_PAUSE);
    return () => {
      isStale = true;
      clearTimeout(timer);
      engine.stop();
    };
  }, [engine, problem, input]);
  useEffect(() => () => engine.close(), [engine]);

  const { output, isSample, error, drawn } = judged ?? {};
  const explore = (work: Work) => {
    onExplore(work);
    location.hash = "#explore";
  };
  return (
    <section class="card stack input">
      <h2>{t("An input and its answer", "입력과 정답")}</h2>
      <textarea
        rows={7}
        wrap="off"
        spellcheck={false}
        aria-label={t("Input", "입력")}
        placeholder={problem.sample}
        value={given}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
      {judged === null && (
        <button type="button" onClick={() => engine.stop()}>
          {t("Searching… Stop", "탐색 중… 중지")}
        </button>
      )}
      {output !== undefined && (
        <Excerpt label={isSample ? t("Answer to the sample", "예제의 정답") : t("Answer", "정답")} text={output} />
      )}
      {drawn && <MapView {...drawn} />}
      {drawn && (
        <button type="button" onClick={() => explore(drawn.work)}>
          {t("Open in Explore", "탐색에서 열기")}
        </button>
      )}
    </section>
  );
}
