import { loadLaterMessages } from "../i18n";
import { draftNames } from "../ui/editing/drafts";

/** The editors' code is fetched only if an edit was cut short. If that fails, its draft waits for the next load. */
export function resumeEdits(): void {
  if (!draftNames("notes/").length && !draftNames("plan/").length) return;
  Promise.all([import("./finishEdits"), loadLaterMessages()])
    .then(([{ finishEdits }]) => finishEdits())
    .catch(() => {});
}
