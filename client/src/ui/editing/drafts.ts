import { untracked } from "@preact/signals";
import { draftsUnder, keptDraft, type KeptDraft } from "../../browser/drafts";
import { liveView, selected, session } from "../../connection/current";

/** Drafts are kept by table and seat, so that one seat never opens what another typed in the same browser. */
const scope = () => selected("draft scope", () => `${session().table}/${liveView().you.seat ?? ""}/`);

export const draftOf = <T>(name: string): KeptDraft<T> => keptDraft(scope() + name);
export const draftNames = (start: string): string[] => draftsUnder(scope() + start);

/** This stands for the draft of whichever seat is shown, so that a module can hold it as it would a signal. */
export const seatDraft = <T>(name: string, blank: T) => ({
  get value(): T {
    return draftOf<T>(name).value ?? blank;
  },
  set value(draft: T) {
    draftOf<T>(name).value = draft;
  },
  peek(): T {
    return untracked(() => this.value);
  },
});

/**
 * A form that makes something new keeps its fields here, so that Escape, Back or a reload loses nothing. `clear` spares
 * a draft that has changed since these `fields`, and then returns false.
 */
export function formDraft<T extends object>(
  name: string,
  blank: T,
): [fields: T, set: (change: Partial<T>) => void, clear: () => boolean] {
  const draft = draftOf<Partial<T>>(name);
  const seen = draft.value;
  return [
    { ...blank, ...seen },
    (change) => (draft.value = { ...draft.value, ...change }),
    () => draft.clearSent(seen),
  ];
}
