"""What every action has in common: the checks before it, the GM's word on it, and paying for it."""

from dataclasses import replace
from typing import Literal

from energy_protocol.base import DeedKind, HalfCause
from energy_protocol.commands.actions import ActionCommand
from energy_protocol.events import ActionDeclared
from energy_protocol.refusals import Refused
from energy_protocol.settings import Activity
from energy_protocol.sheet import Power
from energy_table.rules.combat import conditions, powers, terrain, turns
from energy_table.rules.combat.frames import Action, Deed, Movement, Terms, Turn
from energy_table.rules.combat.strength import work
from energy_table.rules.game import Game
from energy_table.rules.state import Combatant, Leeway

_NO_LEEWAY = Leeway()


class Attempt:
    """One combatant trying one thing. Its checks are made in the order in which refusals are reported."""

    def __init__(self, game: Game, command: ActionCommand) -> None:
        self.game = game
        self.command = command
        self.leeway = self.actor.leeway or _NO_LEEWAY
        self.waived = False
        self.turn: Turn | None = None
        powers.require_known(game.state, self.actor, command.power)

    @classmethod
    def in_turn(cls, game: Game, command: ActionCommand, *activities: Activity) -> "Attempt":
        attempt = cls(game, command)
        attempt.turn = turns.claim(game, command)
        attempt.needs(*activities)
        return attempt

    @property
    def actor(self) -> Combatant:
        return self.game[self.command.actor]

    @property
    def modifier(self) -> int:
        return self.leeway.modifier if self.command.modifier is None else self.command.modifier

    def power(self, *preferred: str) -> Power | None:
        return powers.named(self.game.state, self.actor, self.command.power, *preferred)

    def bonus(self, power: Power | None) -> int:
        return powers.bonus(self.actor, power, save=self.command.save_bonus)

    def needs(self, *activities: Activity) -> None:
        self.unless_allowed(conditions.objection(self.game.state, self.actor, *activities))

    def unless_allowed(self, objection: Refused | None) -> None:
        """Raises a refusal that the GM can waive, if they have not."""
        if objection is not None:
            if not self.leeway.allow:
                raise objection
            self.waived = True

    def terms(self, tokens: int, power: Power | None, *halves: HalfCause, engaged: int = 0) -> Terms:
        bonus = self.bonus(power)
        powers.require_energy(tokens, bonus)
        dampened = terrain.dampening(self.game.state, self.actor)
        return Terms(tokens, bonus, self.modifier, engaged, dampened, 0, halves, self.leeway.success)

    def record(self, *, targeted: tuple[str, ...] = (), movement: Movement | None = None) -> None:
        """Notes in the turn what was done, and uses up the GM's word."""
        if turn := self.turn:
            movements = (*turn.movements, movement) if movement else turn.movements
            self.turn = replace(turn, begun=True, targeted=turn.targeted + targeted, movements=movements)
            self.game.swap(turn, self.turn)
        if self.actor.leeway is not None:
            self.game.put(replace(self.actor, leeway=None))
        if self.waived:
            self.game.tell({"type": "rule_waived", "subject": self.game.who(self.actor.id)})

    def declare(
        self,
        power: Power | None,
        terms: Terms,
        deed: Deed,
        *,
        fee: int = 0,
        targeted: tuple[str, ...] = (),
        movement: Movement | None = None,
    ) -> ActionDeclared:
        """Pays, and puts the action on the table. What is paid never comes back, even if the action is lost."""
        self.record(targeted=targeted, movement=movement)
        self.game.push(Action(self.game.new_id(), self.actor.id, power, terms, deed, self.leeway.allow))
        return commit(self.game, self.actor.id, deed.kind, power, terms, deed.targets, fee)


def commit(
    game: Game,
    actor_id: str,
    deed: DeedKind | Literal["counter", "sustain"],
    power: Power | None,
    terms: Terms,
    targets: tuple[str, ...],
    fee: int = 0,
) -> ActionDeclared:
    """Pays for an action and tells of it. The caller may add details to the event."""
    reserve = powers.pay(game, actor_id, terms.tokens + fee, power, terms.bonus)
    step_into_view(game, actor_id, targets)
    powers.show(game, actor_id, power)
    working = work(terms, game.settings)
    event: ActionDeclared = {
        "type": "action_declared",
        "subject": game.who(actor_id),
        "deed": deed,
        "targets": [game.who(target) for target in targets],
        "strength": working["strength"],
        "working": working,
        "reserve": reserve,
    }
    if power:
        event["power"] = power.name
    if fee:
        event["fee"] = fee
    game.tell(event)
    return event


def step_into_view(game: Game, actor_id: str, targets: tuple[str, ...]) -> None:
    """Acting on someone whom the players see makes a hidden NPC masked, unless the GM keeps it unseen."""
    actor = game[actor_id]
    if actor.visibility == "hidden" and not actor.unseen and any(game[id_].visibility != "hidden" for id_ in targets):
        game.put(replace(actor, visibility="masked"))
        game.tell({"type": "revealed", "subject": game.who(actor_id), "visibility": "masked"})
