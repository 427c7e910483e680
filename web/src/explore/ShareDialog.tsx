// A link to the work, and its files.
import { useEffect, useMemo, useState } from "preact/hooks";
import { Engine, jobOf } from "../engine/engine";
import { faultOf, type Rules } from "../engine/types";
import { markersOf } from "../map/colors";
import { Dialog } from "../parts/Dialog";
import { useWords } from "../settings";
import { pack } from "../work/stored";
import { mapFiles } from "../work/texts";
import type { Work } from "../work/work";
import type { Dial } from "./resources";
import { LINK_PREFIX } from "./useWork";

/** Some browsers refuse an address that is not much longer. */
const LONGEST_LINK = 1_000_000;

interface Props {
  work: Work;
  rules: Rules | null;
  curveDial: Dial | undefined;
  onClose(): void;
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function ShareDialog({ work, rules, curveDial, onClose }: Props) {
  const t = useWords();
  const engine = useMemo(() => new Engine(), []);
  const [link, setLink] = useState("");
  const [isCopied, setCopied] = useState(false);
  const [error, setError] = useState<string | null>(null);
  useEffect(() => {
    pack(work).then((packed) => setLink(new URL(LINK_PREFIX + packed, location.href).href));
  }, [work]);
  useEffect(() => () => engine.close(), [engine]);

  const attempt = (action: () => Promise<void>) => () => action().catch((thrown) => setError(faultOf(thrown).message));
  const copy = attempt(async () => {
    await navigator.clipboard.writeText(link);
    setCopied(true);
  });
  const saveMap = attempt(async () => {
    for (const file of mapFiles(
      work,
      markersOf(rules).map(([first]) => first),
    ))
      download(...file);
  });
  const savePicture = attempt(async () => {
    download(`${work.view}.svg`, await engine.call("picture", jobOf(work), curveDial?.name, curveDial?.most ?? 0));
  });

  return (
    <Dialog title={t("Share or export", "공유, 내보내기")} error={error} onClose={onClose}>
      <p class="hint">
        {link.length > LONGEST_LINK
          ? t("This map is too large for a link.", "맵이 너무 커서 링크로 만들 수 없습니다.")
          : t(
              "The link holds the map, the rules and the question. No server sees them.",
              "맵, 규칙, 질문이 모두 링크에 담깁니다. 서버에는 전달되지 않습니다.",
            )}
      </p>
      {link.length <= LONGEST_LINK && (
        <div class="row">
          <input
            class="wide"
            readOnly
            aria-label={t("Link", "링크")}
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <button type="button" class="primary" onClick={copy}>
            {isCopied ? t("Copied", "복사했습니다") : t("Copy", "복사")}
          </button>
        </div>
      )}
      <div class="row">
        <button type="button" onClick={saveMap}>
          {t("Save the map", "맵 저장")}
        </button>
        <button type="button" onClick={() => download("rules.toml", work.rules)}>
          {t("Save the rules", "규칙 저장")}
        </button>
        <button type="button" onClick={savePicture}>
          {t("Save a picture", "그림 저장")}
        </button>
      </div>
    </Dialog>
  );
}
