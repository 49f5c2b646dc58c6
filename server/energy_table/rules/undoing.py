"""What an undo or a rewind leaves, once the stored fields have been put back.

The table is as it would be if the undone commands had never been sent, and every later edit had. If an edit could not
have been made without them, the undo is refused. Whatever it reopens then waits for a person.
`storage.taking_back` names the few edits that go with what is undone.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import Sheet
from energy_table.rules import consistency, flow
from energy_table.rules.characters import binning, budget, record
from energy_table.rules.mechanics import fog
from energy_table.rules.model.characters import Character
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Asking
from energy_table.rules.model.stack import Action
from energy_table.rules.model.state import State
from energy_table.rules.timing import outdated_answers, prompts
from energy_table.values import replace


class SheetEdit(NamedTuple):
    character: str
    before: Sheet
    after: Sheet


def respect_later_edits(game: Game, present: State, sheet_edits: Sequence[SheetEdit]) -> None:
    """`game` holds the restored state, and `present` is the state that it replaces."""
    binning.drop_the_deleted_from_waves(game)
    # Prompts are asked again. Handouts name nothing that is checked, and there can be thousands of them.
    if next(consistency.faults(replace(game.state, asking=Asking(), handouts={})), None):
        raise Refused(Reason.UNDO_DELETED)
    if present.encounter is None and game.state.fog is None:
        fog.keep_secret(game)  # A fight that reopens may have lost its fog since, along with the picture.
    for character in map(game.state.character_of, game.state.combatants.values()):
        if character.binned:
            raise Refused(Reason.UNDO_BINNED, name=character.sheet.name)
        if character.lent_to and character.lent_to not in game.state.seats:
            game.put(replace(character, lent_to=None))
    for id_, before, after in sheet_edits:
        if edited := game.state.characters.get(id_):
            if _overspent(edited) > _overspent(present.characters.get(id_, edited)) and _costs_more(edited, before):
                raise Refused(Reason.UNDO_SPENT, name=edited.sheet.name)
            record.fit_combatants(game, replace(edited, sheet=before), replace(edited, sheet=after))


def _overspent(character: Character) -> int:
    budgets = (budget.hero_points(character.sheet, character), budget.skill_points(character.sheet, character))
    return sum(max(0, each["spent"] - each["budget"]) for each in budgets)


def _costs_more(character: Character, earlier: Sheet) -> bool:
    return _overspent(character) > _overspent(replace(character, sheet=earlier))


def reopen(game: Game, answerers: Collection[str]) -> None:
    """`answerers` are the combatants whose answers were undone. They are waited for, as if they had said "Hold on!".

    The computer pauses and standing orders keep silent, or they would do the same thing again.
    """
    fog.refresh(game)  # The scale of the map is outside undo, and may have changed since.
    if game.state.has_computer():
        game.set_table(replace(game.state.table, computer_paused=True))
    prompts.track_window(game)
    flow.restart_grace(game)
    if isinstance(game.state.top, Action):
        outdated_answers.withdraw_the_outdated(game, game.state.top)
        _hold(game, answerers)
        _hold_if_nobody_must_answer(game)
    flow.ask_again(game)
    asking = game.state.asking
    game.set_asking(replace(asking, prompts=tuple(replace(each, for_a_person=True) for each in asking.prompts)))


def _hold(game: Game, combatant_ids: Collection[str]) -> None:
    asking = game.state.asking
    holding = (id_ for id_ in dict.fromkeys((*asking.holding, *combatant_ids)) if id_ in game.state.combatants)
    game.set_asking(replace(asking, holding=tuple(holding)))


def _hold_if_nobody_must_answer(game: Game) -> None:
    """The table waits for those who could step in, or else for anyone who has yet to answer, the actor first."""
    state, action = game.state, game.state.top
    assert isinstance(action, Action)
    questions = prompts.questions(state)
    if any(question.blocks for question in questions):
        return
    if helpers := [question.actor for question in questions if question.delays]:
        _hold(game, helpers)
        return
    # Without an answer left to give, those who have answered are asked again.
    game.swap(action, replace(action, answers=()))
    standing = (each for each in state.by_arrival() if not each.out and not state.is_extra(each))
    askable = (each for each in standing if state.is_noticed(action) or not state.player_of(each))
    first = min(askable, key=lambda each: (each.id != action.actor, each.visibility == "hidden"), default=None)
    _hold(game, [first.id] if first else [])
