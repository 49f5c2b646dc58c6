import { send, view } from "../../connection/current";
import type { ItemView } from "../../protocol";
import { openDialog } from "../../ui/dialogs";
import { tab } from "../../ui/tabs";
import { layOut } from "../exploring/layOut";
import { startPlan } from "../plans/starting";
import { AskDialog } from "./AskDialog";
import { picked, rows } from "./rows";
import { ahead } from "./sequence";

async function stageScene(item: string): Promise<boolean> {
  if (!(await send({ type: "stage_scene", item }))) return false;
  [picked.value, tab.value] = [null, "play"];
  return true;
}

/** An encounter whose map starts under fog is explored first, or its fight would begin with foes out of sight. */
export function wayToPlay({ kind, plan = "", played }: ItemView): ItemView["kind"] | "exploration" {
  const { map, fog = [] } = view().campaign.plans[plan]?.content ?? {};
  const isFogged = map && fog.findLast(({ covers, shape }) => covers || !shape)?.covers;
  return isFogged && !played && view().exploration?.plan !== plan ? "exploration" : kind;
}

export const start = ({ plan = "" }: ItemView): void => startPlan(plan, () => (picked.value = null));

export function play(id: string, item: ItemView): void {
  const way = wayToPlay(item);
  if (way === "scene") void stageScene(id);
  else if (way === "challenge") openDialog(<AskDialog id={id} />);
  else if (way === "exploration") layOut(item.plan ?? "");
  else start(item);
}

/** An improvised item goes where the story has got to: before the first unplayed scene or encounter after the stage. */
function presentPlace(): string | undefined {
  return ahead(rows(), view().story.stage?.item).find(([, { kind, played }]) => kind !== "challenge" && !played)?.[0];
}

/** The scene is saved first and staged after, so that undoing the staging leaves it in the outline. */
export async function improvise(name: string): Promise<boolean> {
  const made = await send({ type: "save_item", content: { kind: "scene", name }, before: presentPlace() });
  return !!made?.item && stageScene(made.item);
}
