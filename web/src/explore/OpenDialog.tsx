// A map of the user's own, from files or as pasted text.
import { useEffect, useMemo, useState } from "preact/hooks";
import { Engine } from "../engine/engine";
import { openingOfFiles, openingOfText, workOf } from "../engine/open";
import { faultOf } from "../engine/types";
import { Dialog } from "../parts/Dialog";
import { useWords } from "../settings";
import { asking, type Work } from "../work/work";
import type { Desk } from "./useWork";

interface Props {
  desk: Desk;
  work: Work;
  /** What was dropped or pasted on the page. */
  handed: { files: File[]; text: string };
  onClose(): void;
}

const FIELDS: Record<string, string> = {
  "--costs": '"The numbers are costs"',
  "--format": "the Format",
  "--layer": "the Layer",
  "--rules": "your own rules",
};

/** The readers' advice names the command's flags. */
function withFieldNames(message: string): string {
  return message.replace(/--[a-z]+/g, (flag) => FIELDS[flag] ?? flag);
}

export function OpenDialog({ desk, work, handed, onClose }: Props) {
  const t = useWords();
  const engine = useMemo(() => new Engine(), []);
  const [files, setFiles] = useState(handed.files);
  const [error, setError] = useState<string | null>(null);
  useEffect(() => setFiles(handed.files), [handed]);
  useEffect(() => () => engine.close(), [engine]);
  // Companions may be in other folders, and so be chosen in several goes.
  const add = (chosen: File[]) =>
    setFiles([...files.filter((old) => chosen.every(({ name }) => name !== old.name)), ...chosen]);

  const open = async (form: FormData) => {
    const text = String(form.get("text"));
    const field = (name: string) => String(form.get(name)) || undefined;
    const chosen = await openingOfFiles(files);
    const rules = chosen.rules ?? (form.has("keep") ? work.rules : undefined);
    if (chosen.map || text.trim()) {
      const settings = { rules, costs: form.has("costs"), layer: field("layer"), format: field("format") };
      const opened = await engine.call("open", { ...(chosen.map ? chosen : openingOfText(text)), ...settings });
      desk.replace(workOf(opened, rules));
      const notes = withFieldNames(opened.notes.join("; "));
      if (notes) desk.tell([notes, notes]);
    } else if (chosen.rules !== undefined) {
      desk.replace(asking({ ...work, rules: chosen.rules }, { amounts: {} }));
    } else {
      throw new Error(t("Choose a map, or paste one.", "맵 파일을 고르거나 붙여넣으세요."));
    }
    onClose();
  };

  return (
    <Dialog
      title={t("Open a map", "맵 열기")}
      action={t("Open", "열기")}
      error={error}
      onSubmit={(form) => open(form).catch((thrown) => setError(withFieldNames(faultOf(thrown).message)))}
      onClose={onClose}
    >
      <p class="hint">
        {t(
          "Text, CSV, pictures, Tiled, LDtk, ROS, Moving AI, NumPy, GeoTIFF and more. Choose a map along with the files that it names, and a .toml for its rules. Nothing leaves this device.",
          "텍스트, CSV, 그림, Tiled, LDtk, ROS, Moving AI, NumPy, GeoTIFF 등을 읽습니다. 맵에 딸린 파일과 규칙 .toml도 함께 고르세요. 파일은 이 기기 밖으로 나가지 않습니다.",
        )}
      </p>
      <input
        type="file"
        multiple
        aria-label={t("Files", "파일")}
        onChange={(event) => add([...(event.currentTarget.files ?? [])])}
      />
      {files.length > 0 && (
        <div class="row">
          {files.map((file) => (
            <button
              type="button"
              key={file.name}
              title={t("Remove", "빼기")}
              onClick={() => setFiles(files.filter((other) => other !== file))}
            >
              {file.name} ×
            </button>
          ))}
        </div>
      )}
      <textarea
        name="text"
        rows={7}
        wrap="off"
        spellcheck={false}
        aria-label={t("A pasted map", "붙여넣은 맵")}
        placeholder={"S..#....\n.#.#.##.\n.#....#E"}
        defaultValue={handed.text}
      />
      <label>
        <input type="checkbox" name="keep" /> {t("Use the present rules", "지금 규칙을 그대로 쓰기")}
      </label>
      <label>
        <input type="checkbox" name="costs" /> {t("The numbers are costs", "숫자를 비용으로 읽기")}
      </label>
      <label class="dial">
        <span>{t("Layer", "레이어")}</span>
        <input name="layer" placeholder={t("for Tiled and LDtk", "Tiled와 LDtk에서만")} />
      </label>
      <label class="dial">
        <span>{t("Format", "형식")}</span>
        <input name="format" autocapitalize="off" placeholder={t("only if asked for", "안내가 나올 때만")} />
      </label>
    </Dialog>
  );
}
