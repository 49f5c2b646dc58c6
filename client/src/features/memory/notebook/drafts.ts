import { signal } from "@preact/signals";
import type { KeptDraft } from "../../../browser/drafts";
import { session } from "../../../connection/current";
import { perSession } from "../../../connection/perSession";
import { draftNames, draftOf } from "../../../ui/editing/drafts";

export interface Writing {
  name: string;
  text: string;
}

/** The server changes only the lines in which a draft differs from its `base`. */
export interface PageDraft extends Writing {
  base: Writing;
}

const KINDS = ["edit", "addition"] as const;
export const NEW_PAGE = "new";

export const pageDraft = (kind: (typeof KINDS)[number], page: string) => draftOf<PageDraft>(`notebook/${kind}/${page}`);

const underWayAt = perSession(() => signal<KeptDraft<PageDraft>[]>([]));

/**
 * A draft cannot be typed in while it is on its way, because it is cleared once it is saved. The lock outlives the
 * field, which a change of tab removes.
 */
export function savingOf(draft: KeptDraft<PageDraft>): [saving: boolean, save: <T>(sent: Promise<T>) => Promise<T>] {
  const underWay = underWayAt(session());
  function save<T>(sent: Promise<T>) {
    underWay.value = [...underWay.value, draft];
    return sent.finally(() => (underWay.value = underWay.value.filter((each) => each !== draft)));
  }
  return [underWay.value.includes(draft), save];
}

export const isChanged = (draft?: PageDraft): boolean =>
  !!draft && (draft.name !== draft.base.name || draft.text !== draft.base.text);

/** This returns what this seat has typed and not saved, by page. The page may have been deleted since. */
export const unsavedPages = (): Map<string, PageDraft> =>
  new Map(
    KINDS.flatMap((kind) =>
      draftNames(`notebook/${kind}/`).flatMap((page): [string, PageDraft][] => {
        const draft = pageDraft(kind, page).value;
        return draft && isChanged(draft) ? [[page, draft]] : [];
      }),
    ),
  );
