import { view } from "../connection/current";
import { editablePlan, keepIfDeleted } from "../features/plans/planning";
import { draftNames } from "../ui/editing/drafts";
import { editing, finish } from "../ui/editing/useEditor";
import { editableNotes } from "../widgets/sheet/Notes";

/** What was typed just before a reload, or while the line was cut, is saved without its editor being opened again. */
export function finishEdits(): void {
  const { characters, campaign } = view();
  for (const id of draftNames("notes/")) void finish(editing(editableNotes(id)), characters[id]?.name ?? "");
  for (const id of draftNames("plan/")) {
    keepIfDeleted(id);
    void finish(editing(editablePlan(id)), campaign.plans[id]?.content.name ?? "");
  }
}
