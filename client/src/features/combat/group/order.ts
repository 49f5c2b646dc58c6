import { useLayoutEffect } from "preact/hooks";
import { combatant, fight, view } from "../../../connection/current";
import { usePreviews } from "../../../connection/usePreviews";
import {
  MAX_MEMBERS,
  OFFENSIVE_CATEGORIES,
  type GroupQuote,
  type GroupTurn,
  type MemberQuote,
  type Point,
  type PowerOffer,
  type Preview,
} from "../../../protocol";
import { seatDraft } from "../../../ui/editing/drafts";
import { aim, intent } from "../composer/draft";
import { likelyTargets } from "../composer/Targets";

export const SPREAD = "spread";
export const NOBODY = "nobody";

/** An order is what the GM has picked so far for a group. Whatever is not picked has a default. */
export interface Order {
  turn: string | null;
  /** This is a combatant's id, `SPREAD` or `NOBODY`. */
  target?: string;
  /** "" means no power. */
  power?: string;
  tokens?: number;
  moves?: boolean;
  to?: Point;
}

const kept = seatDraft<Order>("group order", { turn: null });

export interface PricedOrder {
  order: Order;
  set: (change: Partial<Order>) => void;
  foes: string[];
  target: string;
  weapons: PowerOffer[];
  /** The command has the tokens of the `quote`. It is missing while nothing is asked of the group. */
  command?: GroupTurn;
  preview?: Preview;
  quote?: GroupQuote;
  fresh: boolean;
}

const force = (preview?: Preview) =>
  preview?.group_quotes?.at(-1)?.members.reduce((sum, { strength = 0 }) => sum + strength, 0) ?? -1;

export const fallenOf = ({ members }: GroupQuote): MemberQuote[] => members.filter(({ falls }) => falls);

const usualQuote = (quotes: GroupQuote[] = []) =>
  quotes.toSorted((a, b) => fallenOf(b).length - fallenOf(a).length).at(-1);

/**
 * By default the group attacks the nearest foe with the power that adds up to most, and with all the tokens that it
 * does not need to survive the terrain on the way.
 */
export function usePricedOrder(actor: string): PricedOrder {
  const { turn } = fight();
  const order = kept.value.turn === turn ? kept.value : { turn };
  const foes = likelyTargets(actor, true);
  const target = [SPREAD, NOBODY, ...foes].find((each) => each === order.target) ?? foes[0] ?? NOBODY;
  const targets = target === SPREAD ? foes.slice(0, MAX_MEMBERS) : target === NOBODY ? [] : [target];
  const weapons = view().offers[actor]?.powers?.filter(({ category }) => OFFENSIVE_CATEGORIES.includes(category)) ?? [];
  const picked = ["", ...weapons.map(({ id }) => id)].find((id) => id === order.power);
  const tried = picked === undefined && targets.length && weapons.length ? weapons.map(({ id }) => id) : [picked];
  const commands = tried.map((power): GroupTurn => ({
    type: "group_turn",
    actor,
    turn,
    targets,
    power: power || null,
    to: order.to ?? null,
  }));
  const { previews, fresh } = usePreviews(targets.length || order.to ? commands : []);
  const preview = previews.toSorted((a, b) => force(b) - force(a))[0];
  const quote =
    preview?.group_quotes?.find(({ tokens }) => tokens === order.tokens) ?? usualQuote(preview?.group_quotes);
  const chosen = preview && commands[previews.indexOf(preview)];
  const command = chosen && { ...chosen, tokens: quote?.tokens ?? 0 };
  const set = (change: Partial<Order>) => void (kept.value = { ...order, ...change });
  return { order, set, foes, target, weapons, command, preview, quote, fresh };
}

/** The map shows each member's move and attack, and its taps say where the group goes. */
export function useOrderOnMap({ order, set, quote }: PricedOrder): void {
  useLayoutEffect(() => {
    const members = quote?.members ?? [];
    const stretches = members.flatMap(({ actor, at: stop, target, strength }) => {
      const [start, end] = [combatant(actor)?.at, combatant(target)?.at];
      const from = stop ?? start;
      return [
        ...(start && stop ? [{ from: start, to: stop, isMove: true }] : []),
        ...(from && end ? [{ from, to: end, strength }] : []),
      ];
    });
    intent.value = { stretches, targets: members.flatMap(({ target }) => target ?? []), isDashed: true };
    return () => void (intent.value = null);
  }, [JSON.stringify(quote?.members)]);
  useLayoutEffect(() => {
    const pick = (to: Point) => set({ to });
    if (order.moves) aim.value = { pick, adjust: pick, look: "is-area", point: order.to, caught: [] };
    return () => void (aim.value = null);
  }, [JSON.stringify(order)]);
}
