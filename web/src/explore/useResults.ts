// Keeps the answers in step with the work.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Engine, jobOf, STOPPED } from "../engine/engine";
import { type Answer, type Curve, type Fault, faultOf, type Rules } from "../engine/types";
import type { Work } from "../work/work";
import { dialOfCurve, dialsOf } from "./resources";

/** A search that newer work has overtaken gets this long to end by itself, since a new worker takes time to start. */
const GRACE = 150;
/** After this long, the last answer is taken down, and the search can be stopped. */
const PATIENCE = 400;

interface Found {
  /** What they are the results of. */
  work?: Work;
  answer?: Answer;
  why?: string;
  curve?: Curve;
  fault?: Fault;
}

export interface Results extends Found {
  /** The last that were valid. */
  rules: Rules | null;
  isSlow: boolean;
  stop(): void;
  retry(): void;
}

export function useResults(work: Work, curveResource: string | null): Results {
  const engine = useMemo(() => new Engine(), []);
  const queue = useRef(Promise.resolve());
  const [rules, setRules] = useState<Rules | null>(null);
  const [found, setFound] = useState<Found>({});
  const [isSlow, setSlow] = useState(false);
  const [attempt, setAttempt] = useState(0);

  useLayoutEffect(() => {
    let isStale = false;
    let hasAnswer = false;
    const ask = async () => {
      const job = jobOf(work);
      const [compiled, answer] = await Promise.all([
        engine.call("rules", job).then((fresh) => {
          setRules((old) => (JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh));
          return fresh;
        }),
        engine.call("search", job),
      ]);
      hasAnswer = true;
      setFound((old) => ({ work, answer, curve: work.view === "curve" ? old.curve : undefined }));
      const why = answer.route === null && !isStale ? await engine.call("why", job) : undefined;
      const dial = dialOfCurve(dialsOf(compiled, work.question), curveResource);
      const curve = work.view === "curve" && dial ? await engine.call("curve", job, dial.name, dial.most) : undefined;
      setFound({ work, answer, why, curve });
    };
    const fail = (thrown: unknown) => {
      if (!isStale) setFound((old) => ({ work, answer: hasAnswer ? old.answer : undefined, fault: faultOf(thrown) }));
    };

    const overtake = setTimeout(() => engine.stop(), GRACE);
    const patience = setTimeout(() => {
      setSlow(true);
      if (!hasAnswer) setFound({});
    }, PATIENCE);
    queue.current = queue.current.then(async () => {
      clearTimeout(overtake);
      if (!isStale) await ask().catch(fail);
      clearTimeout(patience);
      if (!isStale) setSlow(false);
    });
    return () => {
      isStale = true;
      clearTimeout(patience);
    };
  }, [engine, work, curveResource, attempt]);
  useEffect(() => () => engine.close(), [engine]);

  const { rows, cols } = work.sheet;
  const fits = found.work?.sheet.rows === rows && found.work.sheet.cols === cols;
  return { ...(fits ? found : {}), rules, isSlow, stop: () => engine.stop(), retry: () => setAttempt(attempt + 1) };
}

export function wasStopped({ fault }: Results): boolean {
  return fault === STOPPED;
}
