"""A fight takes the name of its prepared encounter, unless that might tell a secret. The GM can give it any other."""

import re

from energy_protocol.commands.memory import NameFight
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.model import merging
from energy_table.rules.model.folding import folded
from energy_table.rules.model.game import Game
from energy_table.rules.model.memory import Fight
from energy_table.rules.model.state import State

_SHORTEST_TELLING_WORD = 4  # Shorter words are mostly articles.


def name_fight(game: Game, command: NameFight) -> None:
    """A fight from before fights had names is known by its first entry of the journal, which the table looks up."""
    id_ = command.fight or game.state.fight.id
    if id_ is None:
        raise Refused(Reason.NO_SUCH, what="encounter")
    merging.require_no_clash("name", command.base, command.name, game.state.fights.get(id_, Fight(id_)).name)
    game.put(Fight(id_, command.name))


def name_after_plan(game: Game, name: str, *, is_over: bool = False) -> None:
    id_ = game.state.fight.id
    assert id_ is not None
    is_secret = _hides_a_fighter(game.state, is_over=is_over) or _has_an_unseen_word(game.state, name)
    game.put(Fight(id_, withheld=name) if is_secret else Fight(id_, name))


def disclose_if_harmless(game: Game) -> None:
    """By the end of a fight, what its name could have told is usually known."""
    fight = game.state.fights.get(game.state.fight.id or "")
    if fight and fight.withheld:
        name_after_plan(game, fight.withheld, is_over=True)


def _hides_a_fighter(state: State, *, is_over: bool) -> bool:
    """Any name might tell of an ambush. After a fight where foes were met, those left under fog no longer count."""
    others = [each for each in state.combatants.values() if not state.is_extra(each) and not state.is_hero(each)]
    hidden = [each for each in others if each.visibility == "hidden"]
    if is_over and len(hidden) < len(others):
        return any(each.fogged_as in (None, "hidden") for each in hidden)
    return bool(hidden)


def _has_an_unseen_word(state: State, name: str) -> bool:
    combatants = state.combatants.values()
    public = [state.character_of(each).public_name for each in combatants if each.visibility != "hidden"]
    public += [each.name for each in state.objectives.values() if not each.terms.secret]
    public += [each.content.name for each in state.people.values() if each.met]
    secrets = [each.sheet.name for each in state.characters.values() if each.kind != "hero"]
    secrets += [state.name_of(each) for each in combatants]
    secrets += [each.name for each in state.objectives.values()] + [each.content.name for each in state.people.values()]
    shown = _words(" ".join(public))
    return not (_words(name) - shown).isdisjoint(word for secret in secrets for word in _telling_words(secret))


def _words(text: str) -> set[str]:
    """Case, accents and a plural's last letter are ignored."""
    return {word.removesuffix("s") or word for word in re.findall(r"\w+", folded(text))}


def _telling_words(name: str) -> set[str]:
    words = _words(name)
    return {word for word in words if len(word) >= _SHORTEST_TELLING_WORD} or words
