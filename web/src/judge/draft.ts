// What has been typed into Judge. It is kept across a reload, and is never a part of a link.
import { useEffect, useState } from "preact/hooks";
import { keep, recall } from "../storage";

export const LANGUAGES = {
  python: ["Python", "py"],
  javascript: ["JavaScript", "js"],
  cpp: ["C++", "cpp"],
  c: ["C", "c"],
  java: ["Java", "java"],
  kotlin: ["Kotlin", "kt"],
  rust: ["Rust", "rs"],
  go: ["Go", "go"],
} as const;

export interface Draft {
  version: 1;
  problem: string;
  /** Empty for the problem's sample. */
  input: string;
  language: keyof typeof LANGUAGES;
  source: string;
}

const FIRST: Draft = { version: 1, problem: "boj-14442", input: "", language: "python", source: "" };

function savedDraft(): Draft {
  const text = recall("judge");
  if (text === null) return FIRST;
  try {
    const saved = JSON.parse(text);
    const areTexts = [saved.problem, saved.input, saved.source].every((value) => typeof value === "string");
    if (saved.version === FIRST.version && areTexts && Object.hasOwn(LANGUAGES, saved.language)) return saved;
  } catch {
    // It is set aside, as one of another version is.
  }
  keep("judge.unread", text);
  return FIRST;
}

export function useDraft(): [Draft, (changes: Partial<Draft>) => void] {
  const [draft, setDraft] = useState(savedDraft);
  useEffect(() => {
    // A huge input must not cost the source its place.
    if (!keep("judge", JSON.stringify(draft))) keep("judge", JSON.stringify({ ...draft, input: "" }));
  }, [draft]);
  return [draft, (changes) => setDraft((old) => ({ ...old, ...changes }))];
}
