// A slider over steps, which can run by itself.
import { useEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../settings";
import { IconButton } from "./Icon";

/** However many steps there are, playing them takes no longer. */
const LONGEST_SECONDS = 12;
const STEPS_PER_SECOND = 7;

export function Player({ step, last, onStep }: { step: number; last: number; onStep(step: number): void }) {
  const t = useWords();
  const [isPlaying, setPlaying] = useState(false);
  const latest = useRef({ step, onStep });
  latest.current = { step, onStep };

  useEffect(() => {
    if (!isPlaying) return;
    const first = latest.current.step < last ? latest.current.step : 0;
    const perMillisecond = Math.max(STEPS_PER_SECOND, last / LONGEST_SECONDS) / 1000;
    const began = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const reached = Math.min(last, first + Math.floor((performance.now() - began) * perMillisecond));
      latest.current.onStep(reached);
      if (reached < last) frame = requestAnimationFrame(advance);
      else setPlaying(false);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, last]);

  const seek = (event: Event) => {
    setPlaying(false);
    onStep((event.currentTarget as HTMLInputElement).valueAsNumber);
  };
  return (
    <div class="player">
      <IconButton
        name={isPlaying ? "pause" : "play"}
        label={isPlaying ? t("Pause", "일시 정지") : t("Play", "재생")}
        onClick={() => setPlaying(!isPlaying)}
      />
      <input type="range" aria-label={t("Step", "단계")} min={0} max={last} value={step} onInput={seek} />
      <span class="figure">
        {step} / {last}
      </span>
    </div>
  );
}
