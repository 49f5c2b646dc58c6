"""What a hero buys with 1 stress in a fight: a stunt, determination, a second wind."""

from typing import Literal

from energy_protocol.commands.actions import SecondWind, Stunt
from energy_protocol.events import StressSpent
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.characters import states
from energy_table.rules.mechanics import powers, turns
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.state import State
from energy_table.values import replace


def require_room(state: State, combatant: Combatant) -> None:
    if not state.is_hero(combatant):
        raise Refused(Reason.NOT_A_HERO)
    if not states.can_take_stress(state.character_of(combatant)):
        raise Refused(Reason.STRESS_FULL)


def spend(game: Game, combatant_id: str, on: Literal["determination", "stunt", "second_wind"]) -> StressSpent:
    """A hero who becomes demoralised keeps its reserve until it next recovers, since the action comes first."""
    require_room(game.state, game[combatant_id])
    hero = game.state.character_of(game[combatant_id])
    game.put(replace(hero, stress=hero.stress + 1))
    subject = game.who(combatant_id)
    event: StressSpent = {
        "type": "stress_spent",
        "subject": subject,
        "on": on,
        "stress": (hero.stress, hero.stress + 1),
    }
    game.tell(event)
    return event


def determine(game: Game, combatant_id: str) -> None:
    """Determination keeps the hero's defence from being halved until the round ends."""
    if not game[combatant_id].determined and states.can_take_stress(game.state.character_of(game[combatant_id])):
        game.put(replace(game[combatant_id], determined=True))
        spend(game, combatant_id, "determination")


def is_asked_to_react(state: State, combatant: Combatant) -> bool:
    return any(p.actor == combatant.id and p.kind in ("defend", "assist") for p in state.asking.prompts)


def stunt(game: Game, command: Stunt) -> None:
    """One power gains a category for the round, in the hero's turn or as a reaction."""
    powers.require_known(game.state, game[command.actor], command.power)
    if not is_asked_to_react(game.state, game[command.actor]):
        turn = turns.claim(game, command)
        game.swap(turn, replace(turn, begun=True))
    actor = game[command.actor]
    power = powers.named(game.state, actor, command.power, command.category)
    assert power is not None
    if power.category == command.category:
        raise Refused(Reason.ALREADY_DONE)
    game.put(replace(actor, stunts=(*actor.stunts, (power.id, command.category))))
    spend(game, actor.id, "stunt").update({"power": power.name, "category": command.category})


def has_second_wind(state: State, combatant: Combatant) -> bool:
    offered = combatant.out and combatant.mended > 0 and state.table.settings.second_wind
    return offered and states.can_take_stress(state.character_of(combatant))


def second_wind(game: Game, command: SecondWind) -> None:
    """A knocked-out hero who has been healed gets up with the vigour healed, whenever their player chooses."""
    actor = game[command.actor]
    if not has_second_wind(game.state, actor):
        raise Refused(Reason.NO_SECOND_WIND)
    game.put(replace(actor, vigour=actor.mended, mended=0))
    game.put(replace(game.state.character_of(actor), fell=True))
    spend(game, actor.id, "second_wind")
    game.tell({"type": "got_up", "subject": game.who(actor.id)})
    game.tell({"type": "healed", "subject": game.who(actor.id), "vigour": (0, actor.mended)})
