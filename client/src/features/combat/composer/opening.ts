import { combatant, fight, view } from "../../../connection/current";
import { readyMadeNames } from "../../../connection/readyMadeNames";
import { isAtADeadline, likelyObjectives } from "../scenery/urgency";
import { blankDraft, type Draft, type DraftContext } from "./draft";
import { fieldOf, formOf } from "./forms";
import { lastAction } from "./interrupted";
import { likelyTargets } from "./Targets";
import { verbsOf } from "./Verbs";

export const canCounter = ({ offer }: DraftContext): boolean =>
  verbsOf(offer).includes("counter") && !!lastAction()?.strength && !lastAction()?.lost;

/** A foe that the team is going for comes first, unless it falls already. */
function teamsFirst(foes: string[]): string[] {
  const { intentions, forecast } = view();
  const steps = Object.values(intentions).flatMap(({ steps, choosing }) => (choosing ? [choosing.step] : steps));
  const falls = (id: string) => forecast?.targets.some(({ target, falls }) => target === id && falls);
  const appeal = (id: string) => (falls(id) ? -1 : steps.filter(({ targets }) => targets.includes(id)).length);
  return foes.toSorted((a, b) => appeal(b) - appeal(a));
}

/** Whoever cuts in most likely means to stop the foe whose action they have paused. */
function interruptedFirst(foes: string[]): string[] {
  const isPaused = (id: string) => Number(id === lastAction()?.actor);
  return foes.toSorted((a, b) => isPaused(b) - isPaused(a));
}

/** A power that is made for one kind of terrain, such as a fire wall, fills in the form. */
function usualTerrain({ offer: { powers = [] } }: DraftContext, verb: Draft["verb"]): Partial<Draft> | undefined {
  for (const { id, name, verbs } of fieldOf(verb, "ground") ? powers : []) {
    const terrain = verbs.includes(verb) && readyMadeNames.value?.terrainRaisedBy(name);
    if (terrain) return { power: id, name, terrain };
  }
}

/** A healing opens on whoever is hurt, if only one of the side is. */
function onlyOneHurt(context: DraftContext): string[] {
  const hurt = [context.actor, ...likelyTargets(context.actor, false, context)].filter(
    (id) => (combatant(id)?.vigour ?? 0) < (combatant(id)?.max_vigour ?? 0),
  );
  return hurt.length === 1 ? hurt : [];
}

/** In a turn the default does not follow the team, because a teammate's tap would then change what the button does. */
export function firstDraft(context: DraftContext, verb: Draft["verb"]): Draft {
  const { actor, offer, offTurn } = context;
  const { terrain } = fight();
  const nearest = likelyTargets(actor, true, context).filter((id) => !offer.targeted?.includes(id));
  const foes = offTurn ? teamsFirst(nearest) : interruptedFirst(nearest);
  const attacked = offTurn ? [] : (lastAction()?.targets.filter((id) => id !== actor) ?? []);
  const friends = verb === "heal" ? onlyOneHurt(context) : verb === "extend_defence" ? attacked : [];
  const targets = fieldOf(verb, "foe") ? foes.slice(0, 1) : friends;
  const open = likelyObjectives(actor).map(([id]) => id);
  const things = formOf(verb).fields.filter(({ kind }) => kind === "objective" || kind === "terrain");
  const texts = things.map(
    ({ name, kind }) => [name, (kind === "objective" ? open : Object.keys(terrain))[0]] as const,
  );
  return { ...blankDraft(verb), targets, texts: Object.fromEntries(texts), ...usualTerrain(context, verb) };
}

/** A turn opens on the objectives if there is no foe to attack, or if a hero stands by one that cannot wait. */
export function firstVerb({ actor, offer, offTurn }: DraftContext): Draft["verb"] | undefined {
  const verbs = verbsOf(offer);
  const isPressed = !offTurn && combatant(offer.payer ?? actor)?.side === "heroes" && isAtADeadline(actor);
  const works = offer.act && verbs.includes("work_on") && (isPressed || !likelyTargets(actor, true).length);
  return works ? "work_on" : verbs[0];
}
