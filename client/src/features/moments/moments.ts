import type { AttackResolved, GameEvent, ObjectiveResult, RescueResult, Score, Who } from "../../protocol";

type Change = [before: number, after: number];

/** A number that the seat was not sent is left undefined. */
export interface Blow {
  attacker?: Who;
  strength: number;
  defence?: number;
  damage?: number;
  vigour?: Change;
}

/** `against` is a difficulty or an opponent, and is left undefined where the difficulty is hidden. */
export interface Verdict {
  kind: "passed" | "failed" | "tied";
  character: string;
  name: string;
  score: Score;
  against?: number | string;
}

export type Moment =
  | Verdict
  | { kind: "chips"; who: Who; power?: string; strength?: number; tokens?: number; bonus: number; reserve?: Change }
  | { kind: "block"; who: Who; blow: Blow; immune: boolean; wornTo?: number }
  | { kind: "hit"; who: Who; blow: Blow }
  | { kind: "knockout"; who: Who; blow?: Blow; destroyed?: boolean }
  | { kind: "interpose"; who: Who; shielded: Who[] }
  | { kind: "interrupt"; who: Who }
  | { kind: "counter"; who?: Who; strength: Change }
  | { kind: "condition"; who: Who; effect: string; label: string | null }
  | { kind: "reveal"; who: Who; others: Who[]; everything: boolean }
  | { kind: "hazard"; name: string; strength: number }
  | { kind: "deadline"; name: string; text?: string }
  | { kind: "achieved"; name: string }
  | { kind: "round"; round: number }
  | { kind: "entrance"; who: Who; line: string }
  | { kind: "victory"; objectives: ObjectiveResult[]; rescues?: RescueResult[] }
  | { kind: "defeat"; objectives: ObjectiveResult[]; rescues?: RescueResult[] };

export type Kind = Moment["kind"];
export type MomentOf<K extends Kind> = Extract<Moment, { kind: K }>;

const VERDICTS = { success: "passed", failure: "failed", tie: "tied" } as const;
const MOST_IN_A_ROW = 3;
/** When one entry holds too many moments, the kinds that come last here are dropped first. */
const BY_IMPORTANCE: Kind[] = [
  "victory",
  "defeat",
  "entrance",
  "deadline",
  "achieved",
  "hazard",
  "passed",
  "failed",
  "tied",
  "knockout",
  "interpose",
  "counter",
  "interrupt",
  "hit",
  "condition",
  "block",
  "reveal",
  "round",
  "chips",
];

/** This reads nothing but the events of one entry, as this seat was sent them, so a moment cannot tell a secret. */
export function momentsOf(events: GameEvent[]): Moment[] {
  const all = events.flatMap((event) => momentOf(event, events) ?? []);
  const rank = ({ kind }: Moment) => BY_IMPORTANCE.indexOf(kind);
  const kept = all.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_IN_A_ROW);
  return all.filter((moment) => kept.includes(moment));
}

const blowOf = ({ attacker, strength, against, secretly_against, damage, vigour }: AttackResolved): Blow => ({
  attacker,
  strength,
  defence: (against ?? secretly_against)?.total,
  damage,
  vigour,
});

function momentOf(event: GameEvent, events: GameEvent[]): Moment | undefined {
  const about = (who: Who) => events.filter((each) => "subject" in each && each.subject?.id === who.id);
  switch (event.type) {
    case "action_declared": {
      const { subject: who, deed, power, working, reserve } = event;
      const strength = deed === "attack" ? event.strength : undefined;
      // An attack that strikes nobody is not worth covering the map for, unless a deadline has brought it about.
      const matters = event.targets.length > 0 || events.some(({ type }) => type === "objective_missed");
      if (event.scenery && strength && matters) return { kind: "hazard", name: event.name ?? "", strength };
      if (!who || ["move", "counter", "sustain"].includes(deed) || !(strength ?? working?.tokens)) return undefined;
      const bonus = working?.early?.bonus ?? working?.late?.bonus ?? 0;
      return { kind: "chips", who, power, strength, tokens: working?.tokens, bonus, reserve };
    }
    case "attack_resolved": {
      const [who, blow] = [event.subject, blowOf(event)];
      if (event.outcome === "hit")
        return about(who).some(({ type }) => type === "knocked_out") ? undefined : { kind: "hit", who, blow };
      const wornTo = about(who).find((each) => each.type === "defence_worn");
      const immune = event.outcome === "immune";
      return {
        kind: "block",
        who,
        blow,
        immune,
        wornTo: wornTo && "defence" in wornTo ? wornTo.defence?.[1] : undefined,
      };
    }
    case "knocked_out": {
      const struck = about(event.subject).find((each) => each.type === "attack_resolved");
      return { kind: "knockout", who: event.subject, blow: struck && blowOf(struck), destroyed: event.destroyed };
    }
    case "interposed":
      return { kind: "interpose", who: event.subject, shielded: event.targets };
    case "interrupted":
      return { kind: "interrupt", who: event.subject };
    case "action_countered": {
      const declared = events.filter((each) => each.type === "action_declared").find(({ deed }) => deed === "counter");
      return { kind: "counter", who: declared?.subject ?? undefined, strength: event.strength };
    }
    case "effect_started":
      return { kind: "condition", who: event.subject, effect: event.effect, label: event.label };
    case "revealed": {
      const [first, ...rest] = events
        .filter((each) => each.type === "revealed")
        .filter(({ visibility }) => visibility === "energy" || visibility === "revealed");
      if (event !== first) return undefined;
      const others = rest.map(({ subject }) => subject);
      return { kind: "reveal", who: event.subject, others, everything: event.visibility === "revealed" };
    }
    case "challenge_settled": {
      const { character = "", name, score, outcome } = event;
      const against = event.opponent ?? event.difficulty ?? event.hidden_difficulty;
      return { kind: VERDICTS[outcome], character, name, score, against };
    }
    case "objective_changed": {
      const { name, amount, needed = Infinity, secret } = event;
      return !secret && amount[0] < needed && amount[1] >= needed ? { kind: "achieved", name } : undefined;
    }
    case "objective_missed":
      return { kind: "deadline", name: event.name, text: event.text };
    case "round_started":
      return { kind: "round", round: event.round };
    case "entrance_shown":
      return { kind: "entrance", who: event.subject, line: event.line };
    case "encounter_ended":
      return event.outcome && { kind: event.outcome, objectives: event.objectives ?? [], rescues: event.rescues };
    default:
      return undefined;
  }
}
