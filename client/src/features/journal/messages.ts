import { signal } from "@preact/signals";
import { session } from "../../connection/current";
import type { Said } from "../../protocol";

export const readUntil = signal(0);

export const messages = () =>
  session().entries.value.flatMap(({ id, time, events }) =>
    events.filter((event): event is Said => event.type === "said").map((said) => ({ id, time, ...said })),
  );

/** Only messages that arrived since the page opened count as unread. */
export function unread(): number {
  const since = Math.max(readUntil.value, session().openedAt);
  return messages().filter(({ time }) => time > since).length;
}
