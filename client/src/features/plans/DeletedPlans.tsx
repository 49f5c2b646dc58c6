import { send, view } from "../../connection/current";
import type { Plan } from "../../protocol";
import { Removed } from "../../ui/editing/Removed";
import { DELETED_PLANS, withDefaultNames, withKnownEffects, type DeletedPlan } from "./planning";

/** A plan comes back with what is left of it: its NPCs and conditions may have been deleted, and its image swept. */
async function restore({ was, ...deleted }: DeletedPlan) {
  const plan = withKnownEffects(deleted, view().table.conditions);
  const cast = plan.cast?.filter(({ character }) => view().characters[character]);
  const save = (background: Plan["background"]) =>
    send({ type: "save_plan", content: withDefaultNames({ ...plan, cast, background }) });
  const made = (await save(plan.background)) ?? (plan.background ? await save(null) : null);
  if (!was || !made?.plan) return made;
  for (const [item, { plan: named }] of Object.entries(view().story.outline))
    if (named === was) await send({ type: "save_item", item, content: { kind: "encounter", plan: made.plan } });
  return made;
}

export const DeletedPlans = () => <Removed place={DELETED_PLANS} onRestore={restore} />;
