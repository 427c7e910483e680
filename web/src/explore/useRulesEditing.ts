// Edits of the rules' text. A slider keeps its place, unless its resource is declared anew.
import { useEffect, useRef } from "preact/hooks";
import type { Rules } from "../engine/types";
import { asking, type Work } from "../work/work";
import type { Desk } from "./useWork";

const GROUP = "rules";

function withoutStaleAmounts(work: Work, before: Rules | null, after: Rules | null): Work {
  const amounts = Object.entries(work.question.amounts);
  const kept = amounts.filter(
    ([name]) => JSON.stringify(before?.resources?.[name]) === JSON.stringify(after?.resources?.[name]),
  );
  return kept.length === amounts.length ? work : asking(work, { amounts: Object.fromEntries(kept) });
}

/** `rules` are the last that were valid. */
export function useRulesEditing({ edit }: Desk, work: Work, rules: Rules | null): (text: string) => void {
  const typed = useRef<string | null>(null);
  // Rules that come with other work, as from Undo, bring their own amounts.
  if (work.rules !== typed.current) typed.current = null;
  const known = useRef(rules);
  useEffect(() => {
    const before = known.current;
    known.current = rules;
    if (typed.current !== null) edit((old) => withoutStaleAmounts(old, before, rules), GROUP);
  }, [edit, rules]);

  return (text) => {
    typed.current = text;
    edit((old) => ({ ...old, rules: text }), GROUP);
  };
}
