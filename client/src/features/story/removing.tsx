import { send, session, view } from "../../connection/current";
import { UNREACHABLE } from "../../connection/http";
import type { Person, SaveItem, Scenario } from "../../protocol";
import { keepRemoved, Removed } from "../../ui/editing/Removed";
import { showRefusal } from "../../ui/toasts";
import { nameOfItem, picked, rows } from "./rows";
import type { Row } from "./sequence";
import { fetchPage } from "./pages";

const PLACE = "outline";

interface Deleted {
  content: SaveItem["content"] | Person | Scenario;
  scenario?: string;
  before?: string;
}

export const keepDeleted = (name: string, item: Deleted): void => keepRemoved(PLACE, name, item);

export async function deleteItem([id, item]: Row): Promise<void> {
  const before = rows()[rows().findIndex(([each]) => each === id) + 1]?.[0];
  const [name, page] = [nameOfItem(item), await fetchPage(session(), id)];
  if (!page) showRefusal(UNREACHABLE);
  else if ("kind" in page && (await send({ type: "delete_item", item: id })))
    keepDeleted(name, { content: page, scenario: item.scenario, before });
}

/** A person's portrait may have been swept since, or their sheet deleted. */
async function restorePerson(person: Person) {
  const character = view().characters[person.character ?? ""] ? person.character : null;
  const save = (portrait: Person["portrait"]) =>
    send({ type: "save_person", content: { ...person, character, portrait } });
  return (await save(person.portrait)) ?? (person.portrait ? save(null) : null);
}

/** An item comes back with what is left of it: its place may have gone since, and its unused backdrop been swept. */
async function restore({ content, scenario = "", before = "" }: Deleted) {
  if (!("kind" in content))
    return "about" in content ? restorePerson(content) : send({ type: "save_scenario", content });
  const { scenarios, outline } = view().story;
  const place = { scenario: scenario in scenarios ? scenario : null, before: before in outline ? before : null };
  let restored = await send({ type: "save_item", content, ...place });
  if (!restored && content.kind === "scene" && content.backdrop)
    restored = await send({ type: "save_item", content: { ...content, backdrop: null }, ...place });
  if (restored?.item) picked.value = restored.item;
  return restored;
}

export const DeletedItems = () => <Removed place={PLACE} onRestore={restore} />;
