"""The forecasts of a preview. They read the fight as the seat would see it after the command."""

from collections.abc import Sequence

from energy_protocol.commands import actions
from energy_protocol.commands.answers import ExtendDefence
from energy_protocol.offers import Preview, Quote
from energy_protocol.prices import QuoteMarks
from energy_protocol.view import EncounterView, View
from energy_table.rules import legal
from energy_table.rules.mechanics import defence
from energy_table.rules.model.stack import Action
from energy_table.rules.model.state import Seat, State
from energy_table.views import foresight
from energy_table.views.combatants import combatants
from energy_table.views.encounter import encounter
from energy_table.views.quotes import Trial
from energy_table.views.viewpoint import viewpoint_of


def add(found: Preview, state: State, seat: Seat, view: View, tried: Sequence[Trial]) -> None:
    command, quotes = tried[0].command, found["quotes"]
    if isinstance(command, actions.Attack):
        # An attack's strength changes nothing else that a forecast reads.
        outlook = Outlook(state, seat, view, tried[0])
        outlook.add_risks(found, quotes)
        if marks := outlook.marks_on(command.target, found, quotes):
            found["quotes"] = [{**quote, **its_marks} for quote, its_marks in zip(quotes, marks, strict=True)]
    elif not isinstance(command, actions.Guard | ExtendDefence):
        forecaster = foresight.Forecaster()
        for trial in tried:
            Outlook(state, seat, view, trial, forecaster).add_risks(found, [trial.quote])


class Outlook:
    """An outlook is what can be foreseen after one trial. The fight is projected only if a forecast needs it."""

    def __init__(
        self, before: State, seat: Seat, view: View, trial: Trial, forecaster: foresight.Forecaster | None = None
    ) -> None:
        assert view["encounter"] is not None
        self._before, self._after, self._seat, self._shown = before, trial.game.state, seat, view["encounter"]
        self._command, self._forecaster = trial.command, forecaster or foresight.Forecaster()
        self._projected: EncounterView | None = None

    @property
    def _fight(self) -> EncounterView:
        if self._projected is None:
            viewpoint = viewpoint_of(self._seat)
            everyone = combatants(self._after, viewpoint, self._before, self._shown["combatants"])
            self._projected = encounter(self._after, viewpoint, everyone)
        return self._projected

    def add_risks(self, found: Preview, quotes: Sequence[Quote]) -> None:
        """Adds the worst that a player's hero could lose in this round with what each quote leaves it."""
        payer, state = legal.payer_of(self._command), self._before
        if self._seat.runs_the_game or not state.is_hero(state.combatants[payer]):
            return
        threat_with = self._forecaster.threat_by_reserve(self._fight, state.table.settings, payer)
        for quote in quotes:
            if threat := threat_with(quote["reserve"]):
                if threat["unknown"]:
                    quote["worst_known"], found["unknown"] = threat["damage"], threat["unknown"]
                else:
                    quote["worst"] = threat["damage"]
                _name_the_unshown(found, threat.get("unshown", []))
                if "scenery" in threat:
                    found["scenery"] = True

    def marks_on(self, target: str, found: Preview, quotes: Sequence[Quote]) -> list[QuoteMarks]:
        """Returns the damage that is certain at each quote, if the trial's attack were aimed at this target."""
        action = self._after.top
        if self._shown["combatants"][target]["vigour"] is None:
            return []
        if not isinstance(action, Action) or action.actor != self._command.actor or action.doomed:
            return []
        attack, actor = defence.attack_of(action), self._command.actor
        if attack.effect != "damage":
            return []
        power = action.power.id if action.power else None
        blow = foresight.Attack(actor, action.payer or actor, power, attack.nature, attack.unseen)
        if (met := foresight.resistance(self._fight, self._before.table.settings, blow, target)) is None:
            return []
        damages = [met.damage(quote["working"]["strength"]) for quote in quotes]
        if any(damages):
            _name_the_unshown(found, met.unshown)
            if met.helpers:
                found["helpers"] = met.helpers
        return [{"certain": 0, "unless_helped": n} if n and met.helpers else {"certain": n} for n in damages]


def _name_the_unshown(found: Preview, ids: list[str]) -> None:
    if ids:
        found["unshown"] = list(dict.fromkeys((*found.get("unshown", ()), *ids)))
