/** A view leaves out long texts, and has only the revision of each. They are fetched here, and kept by session. */
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { MOST_TEXTS_AT_ONCE, type Contents } from "../protocol";
import { session } from "./current";
import { api } from "./http";
import { perSession } from "./perSession";
import type { Session } from "./session";

export type TextKind = keyof Contents;
export type Texts<K extends TextKind> = Record<string, Contents[K]>;

interface Text {
  revision: number;
  content: unknown;
}

const keptBy = perSession(() => signal<Record<string, (Text & { request: number }) | undefined>>({}));
let requests = 0;

export const keptText = <K extends TextKind>(own: Session, kind: K, id: string): Contents[K] | undefined =>
  keptBy(own).value[`${kind}/${id}`]?.content as Contents[K] | undefined;

/** The text keeps its old revision, so it is still fetched again. */
export function amendText<K extends TextKind>(own: Session, kind: K, id: string, content: Contents[K]): void {
  const [kept, key] = [keptBy(own), `${kind}/${id}`];
  const text = kept.peek()[key];
  if (text) kept.value = { ...kept.peek(), [key]: { ...text, content } };
}

/** The result leaves out a text that is gone, or that this seat may not read. This throws if there is no answer. */
export async function fetchTexts<K extends TextKind>(own: Session, kind: K, ids: string[]): Promise<Texts<K>> {
  const [kept, found] = [keptBy(own), {} as Texts<K>];
  for (let start = 0; start < ids.length; start += MOST_TEXTS_AT_ONCE) {
    const query = new URLSearchParams(ids.slice(start, start + MOST_TEXTS_AT_ONCE).map((id) => ["id", id]));
    const request = ++requests;
    const { texts } = await api<{ texts: Record<string, Text> }>(own.path(`texts/${kind}?${query}`), own.token);
    const next = { ...kept.peek() };
    for (const [id, text] of Object.entries(texts)) {
      found[id] = text.content as Contents[K];
      // Answers can overtake each other. Revisions cannot tell which is later, since an undo or a restore lowers them.
      if (request > (next[`${kind}/${id}`]?.request ?? 0)) next[`${kind}/${id}`] = { ...text, request };
    }
    kept.value = next;
  }
  return found;
}

/**
 * This fetches the texts that are not kept at these revisions, and meanwhile gives their last versions. After a failure
 * it gives `retry`, and tries again by itself when the line is back.
 */
export function useTexts<K extends TextKind>(
  kind: K,
  revisions: Record<string, number | undefined>,
): { texts: Texts<K>; retry?: () => void } {
  const own = session();
  const wanted = Object.keys(revisions).filter((id) => revisions[id] !== undefined);
  const [failed, setFailed] = useState(false);
  const [tries, setTries] = useState(0);
  const stale = () => wanted.filter((id) => keptBy(own).peek()[`${kind}/${id}`]?.revision !== revisions[id]);
  useEffect(() => {
    let isLatest = true;
    setFailed(false);
    fetchTexts(own, kind, stale()).catch(() => isLatest && setFailed(true));
    return () => void (isLatest = false);
  }, [own, kind, JSON.stringify(revisions), own.socket.status.value, tries]);
  const texts: Texts<K> = {};
  for (const id of wanted) {
    const text = keptText(own, kind, id);
    if (text) texts[id] = text;
  }
  return { texts, retry: failed && stale().length ? () => setTries(tries + 1) : undefined };
}
