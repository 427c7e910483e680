// Where work comes from, and where it goes.
import { useEffect, useState } from "preact/hooks";
import { faultOf, type Rules } from "../engine/types";
import { IconButton } from "../parts/Icon";
import { useWords } from "../settings";
import type { Work } from "../work/work";
import { EXAMPLES, openExample } from "./examples";
import { NewDialog } from "./NewDialog";
import { OpenDialog } from "./OpenDialog";
import type { Dial } from "./resources";
import { ShareDialog } from "./ShareDialog";
import { type Desk, opener } from "./useWork";

interface Props {
  desk: Desk;
  work: Work;
  rules: Rules | null;
  curveDial: Dial | undefined;
}

export function Toolbar({ desk, work, rules, curveDial }: Props) {
  const t = useWords();
  const [dialog, setDialog] = useState<"new" | "open" | "share" | null>(null);
  const [handed, setHanded] = useState({ files: [] as File[], text: "" });
  const close = () => setDialog(null);

  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null) => {
      const files = [...(data?.files ?? [])];
      const isTyping = (event.target as Element).closest("textarea, input, .editor");
      if (!data || (files.length === 0 && isTyping)) return;
      event.preventDefault();
      setHanded({ files, text: files.length > 0 ? "" : data.getData("text") });
      setDialog("open");
    };
    const listening = new AbortController();
    addEventListener("dragover", (event) => event.preventDefault(), listening);
    addEventListener("drop", (event) => take(event, event.dataTransfer), listening);
    addEventListener("paste", (event) => take(event, event.clipboardData), listening);
    return () => listening.abort();
  }, []);

  const chooseExample = (select: HTMLSelectElement) => {
    const example = EXAMPLES.find(({ name }) => name === select.value);
    if (!example) return;
    openExample(opener, example).then(desk.show, (thrown) =>
      desk.tell([faultOf(thrown).message, faultOf(thrown).message]),
    );
  };
  const showOpen = () => {
    setHanded({ files: [], text: "" });
    setDialog("open");
  };

  return (
    <div class="toolbar">
      <select aria-label={t("Examples", "예제")} onChange={(event) => chooseExample(event.currentTarget)}>
        <option value="">{t("Examples…", "예제…")}</option>
        {EXAMPLES.map(({ name, title }) => (
          <option key={name} value={name}>
            {t(...title)}
          </option>
        ))}
      </select>
      <IconButton name="undo" label={t("Undo", "실행 취소")} disabled={!desk.canUndo} onClick={desk.undo} />
      <IconButton name="redo" label={t("Redo", "다시 실행")} disabled={!desk.canRedo} onClick={desk.redo} />
      <div class="row files">
        <button type="button" onClick={() => setDialog("new")}>
          {t("New", "새 맵")}
        </button>
        <button type="button" onClick={showOpen}>
          {t("Open or paste", "열기, 붙여넣기")}
        </button>
        <button type="button" onClick={() => setDialog("share")}>
          {t("Share or export", "공유, 내보내기")}
        </button>
      </div>
      {desk.notice && (
        <p class="notice" role="alert">
          <span>{t(...desk.notice)}</span>
          <button type="button" class="quiet" onClick={() => desk.tell(null)}>
            {t("Dismiss", "닫기")}
          </button>
        </p>
      )}
      {dialog === "new" && <NewDialog desk={desk} onClose={close} />}
      {dialog === "open" && <OpenDialog desk={desk} work={work} handed={handed} onClose={close} />}
      {dialog === "share" && <ShareDialog work={work} rules={rules} curveDial={curveDial} onClose={close} />}
    </div>
  );
}
