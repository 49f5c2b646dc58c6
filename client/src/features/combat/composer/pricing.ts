import { combatant, fight } from "../../../connection/current";
import { useReplies } from "../../../connection/usePreviews";
import {
  APPROACHING_CATEGORIES,
  OFFENSIVE_CATEGORIES,
  type Offer,
  type PowerOffer,
  type Preview,
  type PricedCommand,
  type Quote,
} from "../../../protocol";
import { metresBetween } from "../../../widgets/map/geometry";
import { commandOf } from "./command";
import { isOutOfSight, type Draft, type DraftContext } from "./draft";
import { formOf, hasOption } from "./forms";

/** A means is one way to carry out the draft: with a power, with none (""), or as the free step. */
export interface Means {
  id: string;
  power?: PowerOffer;
  command?: PricedCommand;
  preview?: Preview;
}

export function meansFor(offer: Offer, verb: Draft["verb"]): Means[] {
  const fitting =
    offer.powers?.filter((power) => power.verbs.includes(verb) || power.barred_verbs?.includes(verb)) ?? [];
  const powers = fitting.filter((power, index) => fitting.findIndex(({ id }) => id === power.id) === index);
  const bare = offer.verbs?.includes(verb) ? (hasOption(verb, "step") ? ["step", ""] : [""]) : [];
  return [...powers.map((power) => ({ id: power.id, power })), ...bare.map((id) => ({ id }))];
}

/**
 * Each command may have a variant that the server's answer calls for: an attack that first closes in, or the same
 * command with its bonus saved.
 */
function variantOf(command: PricedCommand, { power }: Means, draft: Draft, onMap: boolean): PricedCommand | undefined {
  if (command.type === "attack") {
    const charge = !!power?.verbs.includes("charge");
    const approach = onMap && !!power && APPROACHING_CATEGORIES.includes(power.category);
    return charge || approach ? { ...command, charge, approach } : undefined;
  }
  const isUndecided = !!power && power.bonus > 0 && draft.flags.save_bonus === undefined;
  return isUndecided && "save_bonus" in command ? { ...command, save_bonus: true } : undefined;
}

/** A variant that may be called for is asked for along with its command, which spares a second round trip. */
function mayBeCalledFor(variant: PricedCommand, { actor, at }: DraftContext): boolean {
  if (variant.type !== "attack") return true;
  const metres = metresBetween(at, combatant(variant.target)?.at);
  return metres === undefined ? !!combatant(actor)?.engaged_by : metres > (fight().map?.reach ?? 0);
}

function isCalledFor(variant: PricedCommand, draft: Draft, plain?: Preview): boolean {
  return variant.type === "attack" ? !!draft.charge || plain?.refusal?.code === "out_of_range" : !!plain?.burns_bonus;
}

const canFinish = (preview?: Preview) => !!preview?.quotes.some(({ enough }) => enough);

/**
 * The server prices each means, and its variant if that is called for. A bonus is not saved if the job cannot be
 * finished without it, unless its power is far-fetched for the job. The usual attacks come priced with the turn.
 */
export function usePricedMeans(draft: Draft, context: DraftContext): { means: Means[]; fresh: boolean } {
  const { place, pace = { isOutOfSight: isOutOfSight() } } = context.offTurn ?? {};
  const questionOf = (command?: PricedCommand) => command && { command, draft: place };
  const means = meansFor(context.offer, draft.verb);
  const commands = means.map((each) => commandOf(draft, each, context) ?? undefined);
  const plain = useReplies(commands.map(questionOf), pace);
  const variants = means.map((each, index) => {
    const [command, reply] = [commands[index], plain[index]];
    const variant = command && variantOf(command, each, draft, context.onMap);
    const isWanted =
      variant && (isCalledFor(variant, draft, reply?.preview) || (!reply?.fresh && mayBeCalledFor(variant, context)));
    return isWanted ? variant : undefined;
  });
  const varied = useReplies(variants.map(questionOf), pace);
  const priced = means.map((each, index) => {
    const [variant, first, second] = [variants[index], plain[index], varied[index]];
    const isVaried = !!variant && isCalledFor(variant, draft, first?.preview);
    const isWorthIt = canFinish(first?.preview) && !first?.preview?.far_fetched;
    const isSpared = !!second?.preview?.quotes.length && (canFinish(second.preview) || !isWorthIt);
    const isTaken = isVaried && (variant.type === "attack" || isSpared);
    const [command, reply] = isTaken ? [variant, second] : [commands[index], first];
    return { ...each, command, preview: reply?.preview, fresh: first?.fresh && (!isVaried || second?.fresh) };
  });
  // The button waits only for the means that it could use. A barred power is priced just to say why it is barred.
  const picked = priced.filter(({ id }) => id === draft.power);
  const usable = priced.filter(({ power }) => !power || power.verbs.includes(draft.verb));
  return { means: priced, fresh: (picked.length ? picked : usable).every(({ fresh }) => fresh) };
}

/** This words an attack or a job that does not stay where it is. */
export function closingIn({
  command,
  preview,
}: Means): "charge" | "move_and_charge" | "move_and_attack" | "move_and_work" | undefined {
  if (command?.type === "work_on" && preview?.stops) return "move_and_work";
  if (command?.type !== "attack") return undefined;
  if (preview?.stops) return command.charge ? "move_and_charge" : "move_and_attack";
  return command.charge ? "charge" : undefined;
}

/** At every amount that can be paid, the strength would be 0. */
export const isFutile = (preview?: Preview): boolean =>
  !!preview?.quotes.length && preview.quotes.every(({ wasteful }) => wasteful);

export const isOpen = ({ preview }: Means): boolean => !preview?.refusal;

/** Means are compared on each of these figures in turn, and the higher one wins. */
function merits({ id, preview, command }: Means, draft: Pick<Draft, "verb" | "charge">): number[] {
  const last = preview?.quotes.at(-1);
  const asDragged = !!draft.charge && command?.type === "attack" && !!command.charge;
  // A refused charge still outranks a blow with no power, so that the player is shown why it was refused.
  const reason = preview?.refusal?.details.reason;
  const isUnfit = reason === "needs_challenge" || reason === "needs_power";
  if (!preview || !last) return [asDragged ? 2 : 0, Number(!isUnfit)];
  if (draft.charge && !id) return [1];
  const finishes = draft.verb !== "attack" && canFinish(preview);
  const spares = [asDragged ? 4 : 3, Number(!preview.harms), Number(finishes), Number(!preview.burns_bonus)];
  if (!formOf(draft.verb).scaled) return [...spares, -last.paid];
  const fits = Number(!preview.far_fetched);
  if (preview.needed === undefined || draft.verb === "attack")
    return [...spares, last.working.strength, fits, Number(!preview.stops)];
  const enough = preview.quotes.find((quote) => quote.enough);
  return [...spares, enough ? -enough.paid : last.working.strength, fits, Number(!id)];
}

/**
 * The best means does no harm, and burns no reinforcement unless the job needs it. It is then the cheapest that does the
 * job, or else the strongest. On a tie an attack stays where it is, a job takes no power or a fitting one, and the
 * order of the sheet settles the rest. If all are refused, one that the objective accepts comes first.
 */
export function bestFirst<T extends Means>(means: T[], draft: Pick<Draft, "verb" | "charge">): T[] {
  return means.toSorted((a, b) => {
    const ofA = merits(a, draft);
    return merits(b, draft).reduce((order, merit, index) => order || merit - (ofA[index] ?? 0), 0);
  });
}

const isWeapon = ({ power }: Means) => !!power && OFFENSIVE_CATEGORIES.includes(power.category);
const fallsShort = ({ command, preview }: Means) =>
  preview?.refusal?.code === "out_of_range" || (command?.type === "attack" && !!(command.charge || command.approach));

export const isOutOfReach = (means?: Means): boolean => means?.preview?.refusal?.code === "out_of_range";

/** When an attack falls back on no power, this is the weapon that is too far from its target. */
export const weaponOutOfReach = (means: Means[], chosen: Means): Means | undefined =>
  chosen.command?.type === "attack" && !chosen.power ? means.filter(isWeapon).find(isOutOfReach) : undefined;

/**
 * A planned attack keeps to a weapon that does not reach yet, and shows why, rather than fall back on a feeble blow
 * that does. There is still time to draft a move, or for the foe to come nearer.
 */
export function defaultMeans(
  means: Means[],
  draft: Pick<Draft, "verb" | "charge">,
  isPlanned: boolean,
): Means | undefined {
  const [best] = bestFirst(means, draft);
  const weapons = isPlanned && draft.verb === "attack" ? means.filter(isWeapon) : [];
  return weapons.some(isOpen) ? best : (weapons.find(fallsShort) ?? best);
}

/**
 * Until the player picks an amount, this chooses the least that does the job, or else a middling one without waste.
 * It chooses none where nothing is needed.
 */
export function quoteFor(preview?: Preview, tokens?: number): Quote | undefined {
  const { quotes = [], needed } = preview ?? {};
  const useful = quotes.filter(({ wasteful }) => !wasteful);
  const usual = quotes.find(({ enough }) => enough) ?? useful[Math.floor((useful.length - 1) / 2)] ?? quotes[0];
  return quotes.find((quote) => quote.tokens === tokens) ?? (needed === 0 ? undefined : usual);
}
