"""The forecasts of a preview. They read the fight as the seat would see it after the command."""

from collections.abc import Sequence
from functools import cached_property

from energy_protocol.commands import actions
from energy_protocol.commands.answers import ExtendDefence
from energy_protocol.offers import Preview, Quote
from energy_protocol.prices import QuoteMarks
from energy_protocol.view import CombatantView, View
from energy_table.rules import trying
from energy_table.rules.mechanics import defence
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.stack import Action
from energy_table.rules.model.state import State
from energy_table.views import foresight
from energy_table.views.combatants import combatants
from energy_table.views.encounter import encounter
from energy_table.views.quotes import Trial
from energy_table.views.viewpoint import viewpoint_of

TURN_AND_ATTACK = 2


def add(found: Preview, state: State, seat: Seat, view: View, tried: Sequence[Trial]) -> None:
    command, quotes, outlook = tried[0].command, found["quotes"], Outlook(state, seat, view)
    if isinstance(command, actions.Attack):
        # An attack's strength changes nothing else that a forecast reads.
        outlook.add_risks(tried[0], found, quotes)
        if marks := outlook.marks_on(command.target, tried[0], found, quotes):
            found["quotes"] = [{**quote, **its_marks} for quote, its_marks in zip(quotes, marks, strict=True)]
    elif not isinstance(command, actions.Guard | ExtendDefence):
        for trial in tried:
            outlook.add_risks(trial, found, [trial.quote])


class Outlook:
    """An outlook is what one seat can foresee of the trials made on one state. It keeps what they have in common."""

    def __init__(self, state: State, seat: Seat, view: View, forecaster: foresight.Forecaster | None = None) -> None:
        assert view["encounter"] is not None
        self._state, self._seat, self._shown = state, seat, view["encounter"]
        self._forecaster = forecaster or foresight.Forecaster()
        self._resistances: dict[tuple[str, foresight.Attack], foresight.Resistance | None] = {}

    def _everyone_after(self, trial: Trial) -> dict[str, CombatantView]:
        return combatants(trial.game.state, viewpoint_of(self._seat), self._state, self._shown["combatants"])

    def add_risks(self, trial: Trial, found: Preview, quotes: Sequence[Quote]) -> None:
        """Adds the worst that a player's hero could lose in this round with what each quote leaves it."""
        state, after = self._state, trial.game.state
        payer = state.combatants[trying.payer_of(trial.command)]
        if self._seat.runs_the_game or not state.is_hero(payer):
            return
        is_lone_attack = len(after.fight.stack) <= TURN_AND_ATTACK and _is_harmless_to(trial, payer)
        if is_lone_attack and foresight.has_nothing_to_tell(self._shown, payer.side):
            return
        fight = encounter(after, "player", self._everyone_after(trial))
        threat_with = self._forecaster.threat_by_reserve(fight, state.table.settings, payer.id)
        for quote in quotes:
            if threat := threat_with(quote["reserve"]):
                if threat["unknown"]:
                    quote["worst_known"], found["unknown"] = threat["damage"], threat["unknown"]
                else:
                    quote["worst"] = threat["damage"]
                if "falls" in threat:
                    quote["falls"] = True
                _name_the_unshown(found, threat.get("unshown", []))
                if "scenery" in threat:
                    found["scenery"] = True

    def marks_on(self, target: str, trial: Trial, found: Preview, quotes: Sequence[Quote]) -> list[QuoteMarks]:
        """Returns the damage that is certain at each quote, if the trial's attack were aimed at this target."""
        if self._shown["combatants"][target]["vigour"] is None or (met := self._resistance(target, trial)) is None:
            return []
        damages = [met.damage(quote["working"]["strength"]) for quote in quotes]
        if any(damages):
            _name_the_unshown(found, met.unshown)
            if met.helpers:
                found["helpers"] = met.helpers
        return [{"certain": 0, "unless_helped": n} if n and met.helpers else {"certain": n} for n in damages]

    def _resistance(self, target: str, trial: Trial) -> foresight.Resistance | None:
        action, actor = trial.game.state.top, self._state.combatants[trial.command.actor]
        if not isinstance(action, Action) or action.actor != actor.id or action.doomed:
            return None
        attack, settings = defence.attack_of(action), self._state.table.settings
        if attack.effect != "damage":
            return None
        power = action.power.id if action.power and self._has_rulings else None
        blow = foresight.Attack(actor.id, action.payer or actor.id, power, attack.nature, attack.unseen)
        if self._state.effects or actor.covers or action.payer:  # Paying or attacking may then change a defence.
            return foresight.resistance(self._everyone_after(trial), settings, blow, target)
        if (target, blow) not in self._resistances:
            self._resistances[target, blow] = foresight.resistance(self._shown["combatants"], settings, blow, target)
        return self._resistances[target, blow]

    @cached_property
    def _has_rulings(self) -> bool:
        """Only the GM's rulings tell one power from another of the same nature."""
        return any("rulings" in each.get("facts", ()) for each in self._shown["combatants"].values())


def _is_harmless_to(trial: Trial, payer: Combatant) -> bool:
    """An attack cannot hurt its payer, unless it is aimed at them or at one of their duplicates."""
    command, everyone = trial.command, trial.game.state.combatants
    return isinstance(command, actions.Attack) and everyone[command.target].leader != payer.id


def _name_the_unshown(found: Preview, ids: list[str]) -> None:
    if ids:
        found["unshown"] = list(dict.fromkeys((*found.get("unshown", ()), *ids)))
