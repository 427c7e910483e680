// How a hunt ended.
import { useWords } from "../settings";
import { Excerpt } from "./Excerpt";
import type { Verdict } from "./run/hunting";

interface Props {
  verdict: Verdict;
  /** What does the same on the user's own machine. */
  command: string;
  onInput(input: string): void;
}

export function VerdictView({ verdict: { report, syntaxError, fault }, command, onInput }: Props) {
  const t = useWords();
  if (syntaxError) {
    return (
      <>
        <h3 class="bad">{t("Compile error", "컴파일 에러")}</h3>
        <pre>{syntaxError}</pre>
        <p class="hint">
          {t("Check that the language above is the program's.", "위에서 고른 언어가 맞는지도 확인하세요.")}
        </p>
      </>
    );
  }
  if (!report) {
    return (
      <>
        <h3>{t("No verdict", "채점하지 못했습니다")}</h3>
        <p>{fault?.message}</p>
        <Excerpt label={t("On your own machine", "내 컴퓨터에서")} text={command} />
      </>
    );
  }
  const { cases, failure } = report;
  if (!failure) {
    return (
      <>
        <h3 class="good">{t(`Passed ${cases} cases`, `${cases}개 케이스를 통과했습니다`)}</h3>
        <p>
          {t(
            "That is evidence, not proof. Another seed tries new ones.",
            "정답이라는 증명은 아닙니다. 시드를 바꾸면 새 케이스로 다시 찾습니다.",
          )}
        </p>
      </>
    );
  }
  return (
    <>
      <h3 class="bad">{t(...failure.verdict)}</h3>
      <p>{t(...failure.detail)}</p>
      {failure.advice && <p class="notice">{t(...failure.advice)}</p>}
      <div class="row top-aligned">
        <Excerpt label={t("Counterexample", "반례")} text={failure.input} />
        <Excerpt label={t("Expected", "정답")} text={failure.expected} />
        <Excerpt label={t("Actual", "출력")} text={failure.actual} />
      </div>
      {failure.errors && <Excerpt label={t("Standard error", "표준 에러")} text={failure.errors} />}
      {failure.isTimeout && (
        <Excerpt
          label={t(
            "A browser is slower than a judge. To be sure, run",
            "브라우저는 채점 서버보다 느립니다. 확인하려면",
          )}
          text={command}
        />
      )}
      <button type="button" onClick={() => onInput(failure.input)}>
        {t("Show its right route", "올바른 경로 보기")}
      </button>
    </>
  );
}
