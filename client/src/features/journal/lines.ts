import { h, type ComponentChildren } from "preact";
import { isMet } from "../../connection/objectives";
import { listed, rich, t, word } from "../../i18n";
import type { GameEvent } from "../../protocol";
import { gainText } from "../../widgets/sheet/growth";
import { anySkillOf, challengeSum, changesText, meansName } from "../campaign/words";
import { fightName, sessionName } from "../campaign/names";
import { objectiveResult, rescueResult } from "../combat/results";
import { effectTitle, tokenSum } from "../combat/words";
import { alreadyOut, declared, declaredSum, resolvedSum, ruled } from "./actionLines";
import { change, detail, names, type JournalLine } from "./line";

const named = (name: string) => name && ` · ${name}`;

/** One event may stand for a `count` of like ones, whose subjects it names together. */
export type Told = GameEvent & { count?: number; isTarget?: boolean };

export function linesOf(event: Told): JournalLine[] {
  const subject = "subject" in event ? event.subject : null;
  const actor = subject?.name ?? t("someone");
  const heading = (text: ComponentChildren): JournalLine => ({ heading: true, about: subject?.id, text });
  switch (event.type) {
    case "said":
    case "undone":
      return [];
    case "seat_joined":
    case "seat_removed":
    case "hero_joined":
    case "rulings_forgotten":
      return [heading(rich(`event.${event.type}`, { name: event.name }))];
    case "hero_claimed":
    case "hero_given":
    case "hero_released":
    case "hero_taken_back":
      return [heading(rich(`event.${event.type}`, { name: event.name, player: event.player ?? t("gm") }))];
    case "handout_shown": {
      const told = { name: event.name, by: event.by ?? "", everyone: `${!event.to}`, names: listed(event.to ?? []) };
      return [heading(rich(event.by ? "event.handout_passed" : "event.handout_shown", told))];
    }
    case "handout_taken_back":
    case "handout_put_away":
      return [heading(rich(`event.${event.type}`, { name: event.name }))];
    case "rewound":
      return [heading(rich("event.rewound", { time: event.time * 1000 }))];
    case "settings_changed":
      return [
        heading(t("event.settings_changed", { names: listed(event.settings.map((name) => word("setting", name))) })),
      ];
    case "encounter_started":
      return [heading([rich("event.encounter_started"), named(fightName(event.fight))])];
    case "previously_shown":
      return [heading(rich("event.previously_shown", { number: event.session ?? 0 }))];
    case "map_opened":
    case "map_closed":
    case "map_laid_out":
    case "map_put_away":
      return [heading(rich(`event.${event.type}`))];
    case "fog_painted":
      return [heading(t("event.fog_painted", { covers: `${event.covers}`, everything: `${event.everything}` }))];
    case "pawn_changed":
      return [heading(rich("event.pawn_changed", { name: event.name, change: event.change }))];
    case "encounter_ended":
      return [
        heading([rich("event.encounter_ended"), event.outcome && ` · ${t(`outcome.${event.outcome}`)}`]),
        ...(event.objectives ?? []).map((each) => detail(objectiveResult(each))),
        ...(event.secret_objectives ?? []).map((each) => detail(objectiveResult(each), `· ${t("objective.secret")}`)),
        ...(event.rescues ?? []).map((each) => detail(rescueResult(each))),
      ];
    case "objective_missed":
    case "objective_unlocked":
    case "objective_amended":
      return [
        heading([
          rich(`event.${event.type}`, { name: event.name }),
          event.secret && ` · ${t(event.type === "objective_amended" ? "event.untold" : "objective.secret")}`,
        ]),
        ...(event.text || event.defeat ? [detail(event.text, event.defeat && t("objective.lost"))] : []),
      ];
    case "hazard_stopped":
      return [heading(rich("event.hazard_stopped", { name: event.name }))];
    case "cue_added":
    case "cue_cancelled":
    case "cue_fired":
      // What a cue without words brings about has lines of its own.
      if (event.type === "cue_fired" && !event.text) return [];
      return [heading([t(`event.${event.type}`), event.text && ` · ${event.text}`])];
    case "entrance_shown":
      return [heading([rich("event.entrance_shown", { actor }), event.line && [" · ", h("q", null, event.line)]])];
    case "vigour_carried_over":
      return [detail(t("event.vigour_carried_over"))];
    case "round_started":
      return [{ heading: true, round: event.round, text: rich("event.round_started", { round: event.round }) }];
    case "phase_started":
      return [];
    case "turn_ended":
    case "combatant_added":
    case "combatant_removed":
    case "turn_taken":
    case "interrupted":
    case "wait_dropped":
    case "placed":
    case "resized":
    case "took_position":
    case "rule_waived":
    case "wounded":
      return [heading(rich(`event.${event.type}`, { actor }))];
    case "knocked_out":
      return [detail(rich(event.destroyed ? "event.destroyed" : "event.knocked_out", { actor }))];
    case "turn_started":
    case "got_up":
    case "defence_spared":
    case "asked_again":
    case "copy_appeared":
    case "copy_vanished":
      return [detail(rich(`event.${event.type}`, { actor }))];
    case "waited":
    case "wait_kept":
      return [heading(rich(`event.${event.type}`, { actor })), detail(change("reserve", event.reserve))];
    case "recovered":
      return [{ ...detail(`${actor} ·`, change("reserve", event.reserve)), ofTheRound: true }];
    case "challenge_paid":
    case "energy_received":
      return [
        detail(
          `${actor} ·`,
          change("reserve", event.reserve) || t("event.energy_received", { count: event.gained ?? 0 }),
        ),
      ];
    case "reserve_adjusted":
      return [heading(rich("event.adjusted", { actor })), detail(change("reserve", event.reserve))];
    case "defence_adjusted":
      return [heading(rich("event.adjusted", { actor })), detail(change("defence", event.defence))];
    case "vigour_adjusted":
      return [heading(rich("event.adjusted", { actor })), detail(change("vigour", event.vigour))];
    case "defence_worn":
      return [{ ...detail(t("event.defence_worn", { actor }), change("defence", event.defence)), about: subject?.id }];
    case "pooled":
      return [detail(t("event.pooled", { actor }), change("reserve", event.reserve))];
    case "healed":
    case "wound_shared":
      return [detail(t(`event.${event.type}`, { actor }), change("vigour", event.vigour))];
    case "action_declared":
      return [heading(declared(event)), declaredSum(event), ...alreadyOut(event)];
    case "called":
      return [heading(rich("event.called", { actor, kind: event.kind, name: event.name ?? names(event.targets) }))];
    case "answered":
      return [
        heading(
          rich("event.answered", {
            actor,
            answer: event.isTarget && event.answer === "pass" ? "take" : (event.answer ?? "other"),
          }),
        ),
      ];
    case "interposed":
      return [heading(rich("event.interposed", { actor, targets: names(event.targets) }))];
    case "defence_raised":
    case "defence_extended":
      return [
        heading([
          rich(`event.${event.type}`, { actor, targets: names(event.targets) }),
          event.power && ` · ${event.power}`,
        ]),
        detail(
          event.working && [tokenSum(event.working), event.fee ? ` · ${t("sum.fee", { count: event.fee })}.` : "."],
          change("reserve", event.reserve),
          change("defence", event.defence),
        ),
      ];
    case "attack_resolved":
      return [heading(rich(`event.${event.outcome}`, { actor })), resolvedSum(event)];
    case "action_lost":
      return [heading(rich("event.action_lost", { actor })), detail(t(`loss.${event.cause}`))];
    case "action_countered":
      return [detail(t("event.action_countered", { before: event.strength[0], after: event.strength[1] }))];
    case "wall_met":
      return [heading(rich("event.wall_met", { actor, name: event.name }))];
    case "moved":
    case "pushed":
      return [
        detail(
          t(`event.${event.type}`, { actor }),
          event.metres !== undefined && `(${t("metres", { metres: event.metres })})`,
        ),
      ];
    case "effect_started":
    case "effect_ended": {
      const effect = effectTitle(event);
      return [heading([event.by_gm && `${t("event.by_gm")} `, rich(`event.${event.type}`, { actor, effect })])];
    }
    case "terrain_changed":
    case "objective_changed":
    case "objective_added":
    case "objective_removed": {
      const [before, after] = event.amount;
      const isAchieved =
        event.type === "objective_changed" && isMet({ progress: after, needed: event.needed ?? Infinity });
      return [
        heading([
          event.by_gm && `${t("event.by_gm")} `,
          rich(isAchieved ? "event.objective_met" : `event.${event.type}`, {
            name: event.name,
            before,
            after,
            needed: event.needed,
          }),
          event.secret && ` · ${t("objective.secret")}`,
        ]),
      ];
    }
    case "stress_spent":
      return [
        heading(
          rich(`event.${event.on}`, {
            actor,
            power: event.power,
            category: event.category && t(`category.${event.category}`),
          }),
        ),
        detail(change("stress", event.stress)),
      ];
    case "revealed":
      if (event.appears)
        return [
          heading(rich("event.appears", { actor, count: event.count ?? 1 })),
          ...(event.visibility === "masked" ? [] : [detail(t("event.appears.shown", { level: event.visibility }))]),
        ];
      return [
        heading(
          rich("event.revealed", { actor, level: event.visibility, visibility: t(`visibility.${event.visibility}`) }),
        ),
      ];
    case "sheet_opened":
    case "npc_sheet_opened":
      return [heading(rich("event.sheet_opened", { name: event.name, open: `${event.open}` }))];
    case "status_changed":
    case "secret_changed": {
      const status = event.status === "side" ? word("side", `${event.value}`) : t(`change.${event.status}`);
      return [heading(rich("event.status_changed", { actor, status, on: `${!!event.value}` }))];
    }
    case "record_changed":
    case "npc_record_changed":
      return [
        heading([
          rich("bold", { text: event.name }),
          ` · ${t(`cause.${event.cause}`)}`,
          event.item && !event.changes.relationship && ` · ${event.item}`,
        ]),
        detail(changesText(event)),
      ];
    case "grew":
      return [
        ...(event.gains.length
          ? [heading(rich("event.grew", { name: event.name })), detail(event.gains.map(gainText).join(" · "))]
          : []),
        ...(event.renamed ?? []).map(([before, after]) =>
          heading(rich("event.trait_renamed", { name: event.name, before, after })),
        ),
      ];
    case "scene_staged":
      return [
        heading(rich("event.scene_staged", { number: event.number, name: event.name })),
        ...(event.people.length ? [detail(t("event.scene_staged.with", { names: listed(event.people) }))] : []),
      ];
    case "person_entered":
    case "person_left":
    case "stage_cleared":
      return [heading(rich(`event.${event.type}`, { name: event.name }))];
    case "scene_started":
    case "scenario_started":
      return [heading(rich(`event.${event.type}`, { number: event.number }))];
    case "session_closed":
      return [heading([rich("event.session_closed", { number: event.number }), named(sessionName(event.number))])];
    case "challenge_asked":
    case "challenge_answered":
    case "challenge_cancelled":
    case "npc_challenge_changed":
      return [
        heading([rich(`event.${event.type}`, { names: listed(event.names) }), event.title && ` · ${event.title}`]),
        ...(event.skills ? [detail(anySkillOf(event.skills))] : []),
      ];
    case "challenge_proposed":
    case "challenge_proposal_accepted":
    case "challenge_proposal_declined":
      return [
        heading([rich(`event.${event.type}`, { name: event.name }), event.title && ` · ${event.title}`]),
        ...(event.means ? [detail(meansName(event.means))] : []),
      ];
    case "complication_marked":
      return [
        heading(rich(event.marked ? "event.complication_marked" : "event.complication_unmarked", { name: event.name })),
        detail(event.complication),
      ];
    case "challenge_settled":
    case "npc_challenge_settled": {
      const against = event.opponent ?? event.difficulty ?? event.hidden_difficulty;
      return [
        heading([rich(`event.${event.outcome}`, { name: event.name }), event.title && ` · ${event.title}`]),
        detail(challengeSum(event.score), against !== undefined && t("event.against", { against })),
      ];
    }
    case "next_action_ruled":
    case "action_amended":
    case "defence_ruled":
      return [heading(rich(`event.${event.type}`, { actor })), detail(ruled(event))];
    default:
      event satisfies never;
      // A newer server may send events that this page does not know.
      return [];
  }
}
