import { useEffect } from "preact/hooks";
import { session } from "../../connection/current";
import { unread } from "./shelves";
import { say } from "./words";

const announced = new Set<string>();

/** A clue that arrives while the page is open is told once, to screen readers and through `onNew`. It covers nothing. */
export function Announcer({ onNew }: { onNew: () => void }) {
  const [id, handout] = unread().find(([, { shown }]) => (shown?.time ?? 0) > session().openedAt) ?? [];
  const showing = handout && `${id} ${handout.shown?.time}`;
  useEffect(() => {
    if (!showing || announced.has(showing)) return;
    announced.add(showing);
    onNew();
  }, [showing]);
  return (
    <div class="visually-hidden" aria-live="polite">
      {handout && say("clue.announced", { name: handout.name })}
    </div>
  );
}
