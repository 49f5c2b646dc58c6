import { usePreviews } from "../../../connection/usePreviews";
import type { Offer, PowerOffer, Preview, PricedCommand, Quote } from "../../../protocol";
import { commandOf } from "./command";
import { type Draft, type DraftContext } from "./draft";
import { formOf, hasOption } from "./forms";

/** A means is one way to carry out the draft: with a power, with none (""), or as the free step. */
export interface Means {
  id: string;
  power?: PowerOffer;
  command?: PricedCommand;
  preview?: Preview;
}

export function meansFor(offer: Offer, verb: Draft["verb"]): Means[] {
  const fitting = offer.powers?.filter((power) => power.verbs.includes(verb) || power.barred?.includes(verb)) ?? [];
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
    const [charge, approach] = [!!power?.verbs.includes("charge"), onMap && power?.category === "off_c"];
    return charge || approach ? { ...command, charge, approach } : undefined;
  }
  const isUndecided = !!power && power.bonus > 0 && draft.flags.save_bonus === undefined;
  return isUndecided && "save_bonus" in command ? { ...command, save_bonus: true } : undefined;
}

/** The server prices each means, and its variant if it has one. */
export function usePricedMeans(draft: Draft, context: DraftContext): { means: Means[]; fresh: boolean } {
  const means = meansFor(context.offer, draft.verb);
  const tries = means.flatMap((each) => {
    const command = commandOf(draft, each, context);
    const variant = command && variantOf(command, each, draft, context.onMap);
    return [command, variant].flatMap((tried) => (tried ? [{ id: each.id, command: tried }] : []));
  });
  const { previews, fresh } = usePreviews(
    tries.map(({ command }) => command),
    context.place,
    !!context.offTurn,
  );
  const priced = means.map((each) => {
    const [plain, variant] = tries.flatMap((tried, index) =>
      tried.id === each.id ? [{ command: tried.command, preview: previews[index] }] : [],
    );
    const isCalledFor =
      variant?.command.type === "attack"
        ? draft.charge || plain?.preview?.refusal?.code === "out_of_range"
        : plain?.preview?.burns_bonus && variant?.preview?.quotes.length;
    return { ...each, ...(isCalledFor ? variant : plain) };
  });
  return { means: priced, fresh };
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
  if (!preview || !last) return [asDragged ? 2 : 0];
  if (draft.charge && !id) return [1];
  const spares = [asDragged ? 4 : 3, Number(!preview.harms), Number(!preview.burns_bonus)];
  if (!formOf(draft.verb).scaled) return [...spares, -last.paid];
  const fits = Number(!preview.far_fetched);
  if (preview.needed === undefined || draft.verb === "attack")
    return [...spares, last.working.strength, fits, Number(!preview.stops)];
  const enough = preview.quotes.find((quote) => quote.enough);
  return [...spares, Number(!!enough), enough ? -enough.paid : last.working.strength, fits, Number(!id)];
}

/**
 * The best means does no harm and burns no reinforcement. It is then the cheapest that does the job, or else the
 * strongest. On a tie an attack stays where it is, a job takes no power or a fitting one, and the order of the sheet
 * settles the rest.
 */
export function bestFirst<T extends Means>(means: T[], draft: Pick<Draft, "verb" | "charge">): T[] {
  return means.toSorted((a, b) => {
    const ofA = merits(a, draft);
    return merits(b, draft).reduce((order, merit, index) => order || merit - (ofA[index] ?? 0), 0);
  });
}

const isWeapon = ({ power }: Means) => power?.category === "off_c" || power?.category === "off_d";
const fallsShort = ({ command, preview }: Means) =>
  preview?.refusal?.code === "out_of_range" || (command?.type === "attack" && !!(command.charge || command.approach));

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
