/** No view carries a handout's text, so it is read and searched on the server. */
import { useEffect, useState } from "preact/hooks";
import { session } from "../../connection/current";
import { api } from "../../connection/http";
import { useTexts } from "../../connection/texts";
import { matches } from "../../i18n/search";
import type { FoundHandouts, Handout } from "../../protocol";
import { handoutOf, handouts, type Listed } from "./shelves";

const TYPING_MS = 250;

export function useWhole(id: string): { whole?: Handout; retry?: () => void } {
  const { texts, retry } = useTexts("handouts", { [id]: handoutOf(id)?.revision });
  return { whole: texts[id], retry };
}

/** Names match at once. Those whose text matches follow, when the server has answered. */
export function useSearch(typed: string): { found: Listed[]; pending: boolean; failed: boolean } {
  const [all, own, words] = [handouts(), session(), typed.trim()];
  const [answer, setAnswer] = useState<{ words: string; ids?: Set<string> }>();
  useEffect(() => {
    if (!words) return;
    const asking = new AbortController();
    const ask = () =>
      api<FoundHandouts>(own.path(`handouts?${new URLSearchParams({ words })}`), own.token, undefined, {
        signal: asking.signal,
      }).then(
        (found) => setAnswer({ words, ids: new Set(found.handouts) }),
        () => asking.signal.aborted || setAnswer({ words }),
      );
    const timer = setTimeout(ask, TYPING_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [words, all, own, own.socket.status.value]);
  if (!words) return { found: all, pending: false, failed: false };
  const pending = answer?.words !== words;
  const byName = new Set(all.filter(([, { name }]) => matches([name], words)));
  const byText = all.filter((each) => !byName.has(each) && answer?.ids?.has(each[0]));
  return { found: [...byName, ...byText], pending, failed: !pending && !answer?.ids };
}
