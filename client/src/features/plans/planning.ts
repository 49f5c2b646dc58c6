import { send, view } from "../../connection/current";
import { t } from "../../i18n";
import type { Hazard, Plan, Point } from "../../protocol";
import { draftOf } from "../../ui/editing/drafts";
import type { Edit } from "../../ui/editing/editor";
import { keepRemoved } from "../../ui/editing/Removed";
import type { Editable } from "../../ui/editing/useEditor";

export const DELETED_PLANS = "plans";
// A new item has all its fields, so that the defaults that the server would add are not taken for someone's change.
export const NEW_PART = { side: "npcs", round: 1, size: "normal", min_heroes: 1 } as const;
export const NEW_OBJECTIVE = { name: "", needed: 4, anywhere: false, secret: false } as const;
export const NEW_TERRAIN = { name: "", kind: "solid", nature: "physical", rank: 3 } as const;

export interface Planning {
  plan: Plan;
  set: (change: Partial<Plan>) => void;
}

export const changed = <T>(items: T[], index: number, change: Partial<T>): T[] =>
  items.map((item, place) => (place === index ? { ...item, ...change } : item));

/** A plan with a map needs a place for everyone, so those who have none are lined up facing the heroes. */
export function withDefaultPlaces(plan: Plan): Plan {
  if (!plan.map) return plan;
  const spot = (index: number): Point => [12, (index % 2 ? 8 : -8) * Math.ceil(index / 2)];
  const cast = plan.cast?.map((part, index) => ({ ...part, at: part.at ?? spot(index) }));
  const extras = plan.extras?.map((extra, index) => ({ ...extra, at: extra.at ?? ([0, 8 + 8 * index] as Point) }));
  return { ...plan, cast, extras, heroes_at: plan.heroes_at ?? [-12, 0] };
}

function withEachAttack(plan: Plan, change: (attack: Hazard) => Hazard): Plan {
  const withAttack = <T extends { attack?: Hazard | null }>(owner: T) =>
    owner.attack ? { ...owner, attack: change(owner.attack) } : owner;
  return {
    ...plan,
    objectives: plan.objectives?.map((each) => ({
      ...each,
      consequence: each.consequence && withAttack(each.consequence),
    })),
    cues: plan.cues?.map(withAttack),
  };
}

/** The server refuses a new plan that names a deleted condition, so such an attack is left with its default effect. */
export const withKnownEffects = (plan: Plan, known: string[]): Plan =>
  withEachAttack(plan, ({ effect, ...attack }) => (effect && known.includes(effect) ? { ...attack, effect } : attack));

/** Empty names are filled in before saving, because the server refuses them and a name is empty while it is retyped. */
export function withDefaultNames(plan: Plan): Plan {
  const fill = <T extends { name: string }>(thing: T) => ({ ...thing, name: thing.name.trim() || t("plan.unnamed") });
  const named = {
    ...fill(plan),
    terrain: plan.terrain?.map(fill),
    objectives: plan.objectives?.map(fill),
    extras: plan.extras?.map((extra) => ({ ...extra, name: extra.name.trim() || t(`extra.${extra.kind}`) })),
  };
  return withEachAttack(named, (attack) => ({ ...attack, name: attack.name.trim() || t("hazard.unnamed") }));
}

export async function createPlan(content: Partial<Plan>): Promise<string | null | undefined> {
  const name = t("plan.numbered", { number: Object.keys(view().campaign.plans).length + 1 });
  return (await send({ type: "save_plan", content: withDefaultPlaces({ name, ...content }) }))?.plan;
}

/** Release 0.1.0 stored no keys, and the server knows such an item by its position. */
function withKeys(plan: Plan): Plan {
  const keyed = <T extends { key?: string | null }>(item: T, index: number) => ({
    ...item,
    key: item.key ?? `${index}`,
  });
  return {
    ...plan,
    cast: plan.cast?.map(keyed),
    terrain: plan.terrain?.map(keyed),
    objectives: plan.objectives?.map(keyed),
  };
}

export const editablePlan = (plan: string): Editable<Plan> => ({
  name: `plan/${plan}`,
  read: ({
    campaign: {
      plans: { [plan]: found },
    },
  }) => found && withKeys(found.content),
  // A plan must have a name, and one that is the same on both sides changes nothing.
  command: (content, base, { name }) => ({
    type: "save_plan",
    plan,
    content: { name, ...content },
    base: { name, ...base },
  }),
  tidy: withDefaultNames,
});

/** `was` is the id by which the outline still knows the plan. */
export type DeletedPlan = Plan & { was?: string };

export const keepDeletedPlan = (was: string, plan: Plan): void =>
  keepRemoved(DELETED_PLANS, plan.name.trim() || t("plan.unnamed"), { ...plan, was });

/** If someone deletes a plan while it has unsaved changes, it joins the deleted plans that can be brought back. */
export function keepIfDeleted(plan: string): void {
  const draft = draftOf<Edit<Plan>>(editablePlan(plan).name);
  if (!draft.value || view().campaign.plans[plan]) return;
  keepDeletedPlan(plan, draft.value.mine);
  draft.value = undefined;
}
