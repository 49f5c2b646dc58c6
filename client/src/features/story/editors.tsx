import { view } from "../../connection/current";
import { openDialog } from "../../ui/dialogs";
import { lazyDialog } from "../../ui/lazy";
import { PlanEditor } from "../plans/LazyPlanEditor";

const SceneEditor = lazyDialog(async () => (await import("./SceneEditor")).SceneEditor);
const ChallengeEditor = lazyDialog(async () => (await import("./ChallengeEditor")).ChallengeEditor);
export const ScenarioEditor = lazyDialog(async () => (await import("./ScenarioEditor")).ScenarioEditor);

export const editPlan = (id: string): void => openDialog(<PlanEditor id={id} />);

export function editItem(id: string): void {
  const item = view().story.outline[id];
  if (item?.plan) editPlan(item.plan);
  else openDialog(item?.kind === "scene" ? <SceneEditor id={id} /> : <ChallengeEditor id={id} />);
}
