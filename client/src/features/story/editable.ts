import { session, view } from "../../connection/current";
import type { Command, Person, PreparedChallenge, Scenario, Scene } from "../../protocol";
import { draftNames, draftOf } from "../../ui/editing/drafts";
import type { Edit } from "../../ui/editing/editor";
import { editing, finish, type Editable } from "../../ui/editing/useEditor";
import { amendPage, fetchPage, holderOf, keptPage } from "./pages";
import { keepDeleted } from "./removing";

export type Named = Scene | PreparedChallenge | Person | Scenario;

const DRAFTS = "story/";

function saving(id: string, content: Named, base: Named): Command {
  if ("kind" in content && "kind" in base) return { type: "save_item", item: id, content, base };
  return id in view().story.people
    ? { type: "save_person", person: id, content, base }
    : { type: "save_scenario", scenario: id, content, base };
}

export function editable<T extends Named>(id: string): Editable<T> {
  const own = session();
  const kept = () => keptPage(own, id) as T | undefined;
  return {
    name: DRAFTS + id,
    read: (now) => holderOf(now, id) && kept(),
    async refresh(withSaved) {
      const stale = (await fetchPage(own, id)) ? undefined : kept();
      if (stale) amendPage(own, id, withSaved(stale));
    },
    command(changed, base, present) {
      // These fields are required, and one that is the same on both sides changes nothing.
      const required = { name: present.name, ...("kind" in present && { kind: present.kind }) };
      return saving(id, { ...required, ...changed }, { ...required, ...base });
    },
    // A name is empty while it is retyped.
    tidy: (typed) => ({ ...typed, name: typed.name.trim() || (kept()?.name ?? "") }),
  };
}

/** If someone deletes a part of the story while it has unsaved changes, it joins the deleted items that can be brought back. */
export function keepIfDeleted(id: string): void {
  const draft = draftOf<Edit<Named>>(DRAFTS + id);
  if (!draft.value || holderOf(view(), id)) return;
  const { mine, base } = draft.value;
  const name = mine.name.trim() || base.name;
  keepDeleted(name, { content: { ...mine, name } });
  draft.value = undefined;
}

/** What was typed just before a reload, or while the line was cut, is saved without its editor being opened again. */
export function resumeStoryEdits(): void {
  for (const id of draftNames(DRAFTS)) {
    keepIfDeleted(id);
    const [holder, live] = [holderOf(view(), id), editing(editable(id))];
    if (holder) void fetchPage(session(), id).then((page) => page && finish(live, holder.name ?? ""));
  }
}
