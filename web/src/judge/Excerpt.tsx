// A text under its label, cut where it would slow the page.
import { useWords } from "../settings";

const MOST_CHARACTERS = 20_000;

export function Excerpt({ label, text }: { label: string; text: string }) {
  const t = useWords();
  const shown = text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text.trimEnd();
  return (
    <figure class="excerpt" aria-label={label}>
      <figcaption>{label}</figcaption>
      <pre>{shown || t("(nothing)", "(없음)")}</pre>
    </figure>
  );
}
