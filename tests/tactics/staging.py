"""A staged fight that the computer plays, with powers taken from the library by their names."""

import cmath
from random import Random

from energy_content import load
from energy_table.studies import rehearsal
from energy_table.tactics.computer import advise
from energy_table.values import replace
from tests.rules.staging import Fight


def library(*names):
    variants = {each.name: each for archetype in load().archetypes for each in archetype.variants}
    powers = {name: variants[name].power(name).model_dump(mode="json") for name in names}
    return {name: power | {"is": power["category"]} for name, power in powers.items()}


class Compass:
    """It turns and shifts a whole scene, differently for each seed."""

    def __init__(self, seed):
        rng = Random(seed)
        self.turn, self.origin = (
            cmath.rect(1, rng.uniform(0, cmath.tau)),
            complex(rng.randint(-9, 9), rng.randint(-9, 9)),
        )

    def __call__(self, x, y=0):
        place = self.origin + complex(x, y) * self.turn
        return round(place.real, 2), round(place.imag, 2)


def fight_of(reserves=None, **cast):
    """The NPCs' sheets are open. `reserves` sets what some have left."""
    fight = Fight({"reaction_grace_seconds": 4}, **cast)
    opened = {id_: replace(each, sheet_open=True) for id_, each in fight.state.characters.items()}
    fight.state = replace(fight.state, characters=opened)
    for name, reserve in (reserves or {}).items():
        fight.do("adjust", combatant=name, reserve=reserve)
    return fight


def allow_stress(fight, name):
    hero = replace(fight.state.characters[fight.characters[name]], computer_may_stress=True)
    fight.state = replace(fight.state, characters=fight.state.characters | {hero.id: hero})


def decisions(fight, *, rounds=1, heroes="searching", npcs="aggressive"):
    """Returns each decision of the first rounds, with the name of whoever made it."""
    made, state = [], rehearsal.staged(fight.state)

    def decider(board, actor):
        decision = advise(board, actor, heroes if board.side_of(actor) == "heroes" else npcs)
        made.append((board.fight["combatants"][actor]["name"], decision))
        return decision.command

    for step in rehearsal.play_out(state, decider):
        fight.state = step.state
        if step.state.fight.round >= state.fight.round + rounds and step.state.fight.phase == "actions":
            break
    return made


def does(made, name, **fields):
    """Says whether someone sent a command with these fields."""
    return any(
        who == name and all(getattr(each.command, key, None) == value for key, value in fields.items())
        for who, each in made
    )
