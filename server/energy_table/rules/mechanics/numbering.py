"""The members of a group are numbered in the order in which the players meet them, so that no gap betrays the rest."""

from collections.abc import Iterable

from energy_protocol.events import named_in
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant
from energy_table.values import replace


def renumber(game: Game, combatant_ids: Iterable[str]) -> None:
    """These have just entered or come into view."""
    leaders = (game[game[id_].leader] for id_ in combatant_ids)
    if not (characters := {each.character for each in leaders if each.unmet}):
        return
    everyone = [each for each in game.state.by_arrival() if each.character in characters]
    in_view = {each.leader for each in everyone if each.visibility != "hidden"}
    given, met, numbered = dict(game.state.fight.met), dict(game.state.fight.met), dict[str, Combatant]()
    for member in sorted((each for each in everyone if each.unmet), key=lambda each: each.id not in in_view):
        number = given[member.character] = given[member.character] + 1
        met[member.character] += member.id in in_view
        is_alone = (number == 1 and member.number is None) or game.state.is_hero(member)
        numbered[member.id] = replace(member, number=None if is_alone else number, unmet=member.id not in in_view)
    copies = (replace(c, number=numbered[c.leader].number) for c in everyone if c.copy and c.leader in numbered)
    game.put(*numbered.values(), *copies)
    game.set_encounter(replace(game.state.fight, met=met))
    _rename_in_events(game)


def _rename_in_events(game: Game) -> None:
    """The players get all of the command's events about someone who has just come into view, earlier ones too."""
    for event in game.events:
        for who in named_in(event):
            if who["id"] in game.state.combatants:
                who.update(game.who(who["id"]))
