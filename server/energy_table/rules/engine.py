"""`apply(state, seat, command, now, new_id)` is the only way in which a table changes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from energy_protocol.commands import actions, answers, campaign, groups, memory, story, table
from energy_protocol.commands import encounter as gm
from energy_protocol.commands import exploring as mapping
from energy_protocol.commands import handouts as handing
from energy_protocol.commands import plans as planning
from energy_protocol.commands.base import Command
from energy_protocol.commands.drawing import Draw, Erase
from energy_protocol.commands.notebook import BinPage, DeletePage, WritePage
from energy_protocol.commands.scenery import AddObjective, AdjustObjective, CancelCue, SceneryAttack, TryObjective
from energy_protocol.commands.teamwork import Call
from energy_protocol.events import Event
from energy_protocol.frames import Result
from energy_table.rules import access, flow
from energy_table.rules.actions import approaches, errands, journeys
from energy_table.rules.actions import groups as grouping
from energy_table.rules.actions import table as action_table
from energy_table.rules.campaign import (
    calendar,
    challenges,
    experience,
    handouts,
    health,
    money,
    objective_challenges,
    proposals,
    relationships,
    sessions,
)
from energy_table.rules.characters import binning, computer_play, editing, ownership, record, roster
from energy_table.rules.gm import (
    cues,
    encounter,
    exploring,
    fight_names,
    fogging,
    gathering,
    hazards,
    objectives,
    overrides,
    plans,
    prepared,
    terrain,
)
from energy_table.rules.mechanics import calls, duplicates, effects, placement, stress, turns
from energy_table.rules.model.audience import EVERYONE, Audience
from energy_table.rules.model.game import Game
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.rules.story import adventures, outline, people, scenarios, staging
from energy_table.rules.table import chat, drawing, notebook, phrases, returns, seats, settings
from energy_table.rules.timing import answers as answering
from energy_table.rules.timing import prompts, volleys, waiting

Rule: TypeAlias = Callable[[Game, Any], Result | None]


@dataclass(frozen=True, slots=True)
class Outcome:
    state: State
    events: list[Event]
    result: Result
    undoable: bool
    audience: Audience = EVERYONE


def apply(state: State, seat: Seat | None, command: Command, now: float, new_id: Callable[[], str]) -> Outcome:
    """Raises `Refused` if the command is not allowed, and never changes `state`.

    `seat` is None for the server's own commands.
    """
    game = Game(state, seat, now, new_id)
    result = follow_rule(game, command)
    # What is told to a few is never play. The others would miss what follows from it, and find it in their undo's way.
    is_play = type(command) in _PLAY and game.audience is EVERYONE
    if is_play:
        flow.settle(game)
    elif game.state is not state or seat is None:
        flow.ask_again(game)
    undoable = is_play and (bool(game.events) or seat is None)
    return Outcome(game.state, game.events, result or {}, undoable, game.audience)


def follow_rule(game: Game, command: Command) -> Result | None:
    """Checks access and runs the command's rule, without moving the fight on afterwards."""
    if game.seat is not None:
        access.check(game.state, game.seat, command)
    return _RULES[type(command)](game, command)


def _answer_many(game: Game, command: answers.AnswerMany) -> None:
    """Every answer is recorded before the window can close. A prompt that an earlier answer withdrew is skipped."""
    open_at_first = {prompt.id: prompt for prompt in game.state.asking.prompts}
    for answer in command.answers:
        prompt = open_at_first.get(answer.prompt or "")
        if prompt is None or prompts.is_still_asked(game.state, prompt):
            follow_rule(game, answer)
    flow.ask_again(game)


# `undo` can take these back. Each emits an event for whatever it changes, so that the journal has an entry to undo.
_PLAY: dict[type[Command], Rule] = {
    **{rule.command: action_table.declare for rule in action_table.RULES.values()},
    actions.Attack: approaches.declare,
    actions.WorkOn: approaches.declare,
    actions.Move: journeys.set_out,
    actions.Place: placement.place,
    actions.Dismiss: duplicates.dismiss,
    actions.Release: effects.release,
    actions.TakeTurn: turns.take_turn,
    actions.Wait: waiting.wait,
    actions.EndTurn: errands.end_turn,
    actions.Stunt: stress.stunt,
    actions.SecondWind: stress.second_wind,
    answers.Defend: answering.defend,
    answers.Interpose: answering.interpose,
    answers.ExtendDefence: answering.extend_defence,
    answers.Pass: answering.decline,
    answers.Sustain: answering.sustain,
    answers.TakePower: answering.take_power,
    answers.Interrupt: waiting.interrupt,
    answers.AnswerMany: _answer_many,
    groups.GroupTurn: grouping.take_turns,
    groups.DefendAll: volleys.defend_all,
    gm.StartEncounter: encounter.start_encounter,
    gm.EndEncounter: encounter.end_encounter,
    gm.ShowEntrance: encounter.show_entrance,
    gm.AddCombatant: encounter.add_combatant,
    gm.AddExtras: encounter.add_extras,
    gm.RemoveCombatant: encounter.remove_combatant,
    gm.UseMap: encounter.use_map,
    gm.Gather: gathering.gather,
    gm.Shift: gathering.shift,
    gm.Reveal: overrides.reveal,
    gm.OpenSheet: overrides.open_sheet,
    gm.Adjust: overrides.adjust,
    gm.Mark: overrides.mark,
    gm.RuleNext: overrides.rule_next,
    gm.AmendAction: overrides.amend_action,
    gm.ForgetRulings: overrides.forget_rulings,
    gm.AddEffect: overrides.add_effect,
    gm.RemoveEffect: overrides.remove_effect,
    gm.AddTerrain: terrain.add_terrain,
    gm.AdjustTerrain: terrain.adjust_terrain,
    AddObjective: objectives.add_objective,
    AdjustObjective: objectives.adjust_objective,
    TryObjective: objective_challenges.try_objective,
    SceneryAttack: hazards.scenery_attack,
    planning.AddCue: cues.add_cue,
    CancelCue: cues.cancel_cue,
    campaign.Challenge: challenges.challenge,
    campaign.AskChallenge: challenges.ask,
    campaign.AnswerChallenge: proposals.answer_challenge,
    campaign.AnswerProposal: proposals.answer_proposal,
    campaign.MarkComplication: experience.mark_complication,
    campaign.CancelChallenge: challenges.cancel,
    campaign.GiveStress: health.give_stress,
    campaign.RelieveStress: health.relieve_stress,
    campaign.Afflict: health.afflict,
    campaign.Cure: health.cure,
    campaign.AdjustCharacter: record.adjust_character,
    campaign.NewScene: calendar.new_scene,
    story.StageScene: staging.stage_scene,
    story.ClearStage: staging.clear_stage,
    story.BringPerson: staging.bring_person,
    campaign.NewScenario: calendar.new_scenario,
    campaign.CloseSession: calendar.close_session,
    memory.ShowPreviously: sessions.show_previously,
    campaign.ConvertExperience: experience.convert,
    handing.ShowHandout: handouts.show,
    handing.TakeBackHandout: handouts.take_back,
    handing.PutAwayHandout: handouts.put_away,
    campaign.Purchase: money.purchase,
    campaign.Borrow: money.borrow,
    campaign.Repay: money.repay,
    mapping.Explore: exploring.explore,
    mapping.StopExploring: exploring.stop_exploring,
    mapping.AddPawn: exploring.add_pawn,
    mapping.AdjustPawn: exploring.adjust_pawn,
    mapping.PaintFog: fogging.paint_fog,
    planning.StartPlan: prepared.start_plan,
    flow.GoOn: flow.go_on,
}
_OUTSIDE_UNDO: dict[type[Command], Rule] = {
    answers.Hold: answering.hold,
    Call: calls.call,
    table.ChangeSettings: settings.change_settings,
    table.SetBackground: fogging.set_background,
    table.AnswerReturn: returns.answer_return,
    table.SetRole: seats.set_role,
    table.RemoveSeat: seats.remove_seat,
    table.ChangeInvite: seats.change_invite,
    table.ChangeAccess: seats.change_access,
    table.SetPreferences: seats.set_preferences,
    table.Say: chat.say,
    WritePage: notebook.write_page,
    BinPage: notebook.bin_page,
    DeletePage: notebook.delete_page,
    Draw: drawing.draw,
    Erase: drawing.erase,
    mapping.MovePawns: exploring.move_pawns,
    table.AddCharacter: roster.add_character,
    table.QuickNpc: roster.quick_npc,
    table.CreateHero: roster.create_hero,
    table.ClaimHero: ownership.claim_hero,
    table.AnswerClaim: ownership.answer_claim,
    table.ReleaseHero: ownership.release_hero,
    table.GiveHero: ownership.give_hero,
    table.EditCharacter: editing.edit_character,
    table.CopyCharacter: roster.copy_character,
    table.LendCharacter: roster.lend_character,
    campaign.SetRelationship: relationships.set_relationship,
    campaign.EndRelationship: relationships.end_relationship,
    handing.SaveHandout: handouts.save,
    handing.DeleteHandout: handouts.delete,
    memory.SaveSession: sessions.save_session,
    memory.NameFight: fight_names.name_fight,
    table.SetPortrait: roster.set_portrait,
    table.BinCharacter: binning.bin_character,
    table.EmptyBin: binning.empty_bin,
    table.SetOrders: roster.set_orders,
    story.SaveScenario: scenarios.save_scenario,
    story.OpenScenario: scenarios.open_scenario,
    story.DeleteScenario: scenarios.delete_scenario,
    story.SaveItem: outline.save_item,
    story.MoveItem: outline.move_item,
    story.DeleteItem: outline.delete_item,
    story.SavePerson: people.save_person,
    story.DeletePerson: people.delete_person,
    planning.SavePlan: plans.save_plan,
    planning.DeletePlan: plans.delete_plan,
    table.SetTactic: computer_play.set_tactic,
    table.SetOpposition: computer_play.set_opposition,
    table.AllowStress: computer_play.allow_stress,
    table.PauseComputer: settings.pause_computer,
    adventures.AddAdventure: adventures.add_adventure,
    seats.SitDown: seats.sit_down,
    seats.IssueKey: seats.issue_key,
    returns.AskToReturn: returns.ask_to_return,
    phrases.SetPhrase: phrases.set_phrase,
    phrases.ReturnByPhrase: phrases.return_by_phrase,
    flow.RestartGrace: flow.restart_grace,
}
_RULES = _PLAY | _OUTSIDE_UNDO
