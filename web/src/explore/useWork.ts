// The work at hand: where it comes from, its history, and keeping it across a reload.
import { useEffect, useMemo, useState } from "preact/hooks";
import { Engine } from "../engine/engine";
import { type Bilingual, faultOf } from "../engine/types";
import { forget, keep, recall } from "../storage";
import { pack, unpack } from "../work/stored";
import type { Work } from "../work/work";
import { EXAMPLES, type Example, openExample } from "./examples";

export const LINK_PREFIX = "#work=";
const MOST_UNDOS = 200;
/** Of all the maps that undo keeps. */
const MOST_KEPT_CELLS = 100_000_000;
const SAVE_DELAY = 150;

interface History {
  past: Work[];
  work: Work | null;
  future: Work[];
  /** Edits of one group, such as a stroke, are undone together. */
  group?: unknown;
}

export interface Desk {
  work: Work | null;
  notice: Bilingual | null;
  canUndo: boolean;
  canRedo: boolean;
  edit(change: (work: Work) => Work, group?: unknown): void;
  /** With work of the user's own, such as a file. */
  replace(work: Work): void;
  /** As `replace`, with what can be had again, such as an example. Until it is edited, it is not the user's own. */
  show(work: Work): Promise<void>;
  undo(): void;
  redo(): void;
  tell(notice: Bilingual | null): void;
}

function advanced(history: History, work: Work, group?: unknown): History {
  if (work === history.work) return history;
  const goesOn = history.work === null || (group !== undefined && group === history.group);
  const kept = Math.min(MOST_UNDOS, Math.floor(MOST_KEPT_CELLS / work.sheet.kinds.length));
  return {
    past: goesOn ? history.past : [...history.past, history.work as Work].slice(-kept),
    work,
    future: [],
    group,
  };
}

function undone({ past, work, future }: History): History {
  const previous = past.at(-1);
  return previous && work
    ? { past: past.slice(0, -1), work: previous, future: [work, ...future] }
    : { past, work, future };
}

function redone({ past, work, future }: History): History {
  const [next, ...later] = future;
  return next && work ? { past: [...past, work], work: next, future: later } : { past, work, future };
}

async function savedWork(key: string, tell: Desk["tell"]): Promise<Work | null> {
  const saved = recall(key);
  try {
    return saved === null ? null : await unpack(saved);
  } catch (thrown) {
    // A later version of the page may be able to read it.
    keep("work.unread", saved as string);
    const { message } = faultOf(thrown);
    tell([`Your saved work was set aside: ${message}.`, `저장된 작업을 열 수 없어 따로 보관했습니다: ${message}.`]);
    return null;
  }
}

/** Other work is about to be saved in its place, and Undo must lead back to it after a reload. */
function setOwnWorkAside(): void {
  const own = recall("work");
  if (own !== null && own !== recall("work.shown")) keep("work.displaced", own);
}

/** Where the storage is full, the work at hand comes first. */
function save(packed: string): boolean {
  if (keep("work", packed)) return true;
  forget("work.shown");
  if (keep("work", packed)) return true;
  forget("work.displaced");
  return keep("work", packed);
}

async function followLink({ show, tell }: Pick<Desk, "show" | "tell">): Promise<void> {
  if (!location.hash.startsWith(LINK_PREFIX)) return;
  const text = location.hash.slice(LINK_PREFIX.length);
  // Or a reload would open it again, over the edits.
  history.replaceState(null, "", "#explore");
  try {
    await show(await unpack(text));
    tell([
      "This map is from a link. Undo brings back your own.",
      "링크에서 연 맵입니다. 실행 취소하면 내 작업으로 돌아갑니다.",
    ]);
  } catch (thrown) {
    const { message } = faultOf(thrown);
    tell([`The link cannot be opened: ${message}.`, `링크를 열 수 없습니다: ${message}.`]);
  }
}

export const opener = new Engine();

export function useWork(): Desk {
  const [{ past, work, future }, setHistory] = useState<History>({ past: [], work: null, future: [] });
  const [notice, tell] = useState<Bilingual | null>(null);
  const actions = useMemo(() => {
    const replace = (next: Work) => {
      setOwnWorkAside();
      tell(null);
      setHistory((history) => advanced(history, next));
    };
    const show = async (next: Work) => {
      const packed = await pack(next);
      replace(next);
      keep("work.shown", packed);
    };
    return {
      edit: (change: (work: Work) => Work, group?: unknown) =>
        setHistory((history) => (history.work ? advanced(history, change(history.work), group) : history)),
      replace,
      show,
      undo: () => setHistory(undone),
      redo: () => setHistory(redone),
      tell,
    };
  }, []);

  useEffect(() => {
    const follow = () => followLink(actions);
    const restore = async () => {
      const displaced = await savedWork("work.displaced", tell);
      const saved = (await savedWork("work", tell)) ?? (await openExample(opener, EXAMPLES[0] as Example));
      setHistory({ past: displaced ? [displaced] : [], work: saved, future: [] });
    };
    restore().then(follow, (thrown) => tell([faultOf(thrown).message, faultOf(thrown).message]));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [actions]);

  useEffect(() => {
    if (!work) return;
    let isStale = false;
    const timer = setTimeout(async () => {
      const packed = await pack(work);
      if (isStale || save(packed)) return;
      tell([
        "The browser did not keep this work. Export it before you leave.",
        "브라우저에 저장하지 못했습니다. 나가기 전에 내보내세요.",
      ]);
    }, SAVE_DELAY);
    return () => {
      isStale = true;
      clearTimeout(timer);
    };
  }, [work]);

  return { work, notice, canUndo: past.length > 0, canRedo: future.length > 0, ...actions };
}
