"""What every action shares: the checks before it, the GM's ruling on it, and its payment."""

from typing import Literal

from energy_protocol.base import DeedKind, HalfCause
from energy_protocol.commands import actions
from energy_protocol.events import ActionDeclared
from energy_protocol.refusals import Reason, Refused
from energy_protocol.settings import Activity
from energy_protocol.sheet import Category, Power
from energy_table.rules.mechanics import conditions, control, effects, evidence, fog, numbering, powers, terrain, turns
from energy_table.rules.mechanics.effect_kinds import Trigger
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, NextActionRuling
from energy_table.rules.model.stack import Action, Deed, Movement, Turn
from energy_table.rules.model.state import State
from energy_table.sums.strength import Terms, work
from energy_table.values import replace

_NO_RULING = NextActionRuling()


class Attempt:
    """An attempt is one combatant trying one thing. An offer is worked out from an attempt that has no `command`."""

    def __init__(
        self, game: Game, actor_id: str, payer_id: str | None = None, command: actions.ActionCommand | None = None
    ) -> None:
        self.game, self.actor_id, self.command = game, actor_id, command
        self.payer_id = None if payer_id == actor_id else payer_id
        self.ruling = self.actor.leeway or _NO_RULING
        self.turn: Turn | None = None
        self.waived = False
        self.triggers: set[Trigger] = set()
        self.given_modifier = command.modifier if command else None
        self.saves_bonus = command is not None and command.save_bonus
        self._activities: tuple[Activity, ...] = ()
        self._has_used_modifier = False

    @classmethod
    def of(cls, game: Game, command: actions.ActionCommand) -> "Attempt":
        powers.require_known(game.state, game[command.actor], command.power)
        return cls(game, command.actor, command.payer, command)

    @classmethod
    def in_turn(cls, game: Game, command: actions.ActionCommand) -> "Attempt":
        attempt = cls.of(game, command)
        attempt.turn = turns.claim(game, command, attempt.payer.leader)
        if attempt.payer_id is not None:
            if not control.controls(game.state, attempt.payer_id, attempt.actor):
                raise Refused(Reason.NOT_CONTROLLED)
            attempt.unless_allowed(control.objection(game.state, attempt.payer_id, attempt.actor))
        return attempt

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def actor(self) -> Combatant:
        return self.game.state.combatants[self.actor_id]

    @property
    def payer(self) -> Combatant:
        return self.game.state.combatants[self.payer_id or self.actor_id]

    @property
    def is_on_a_map(self) -> bool:
        return self.state.has_map(counting_hidden=not self.game.by_player)

    @property
    def targeted(self) -> tuple[str, ...]:
        assert self.turn is not None
        return self.turn.targeted_by(control.attacker(self.state, self.actor))

    @property
    def movements(self) -> tuple[Movement, ...]:
        assert self.turn is not None
        return self.turn.movements_of(self.actor_id)

    @property
    def stumbles(self) -> bool:
        return any(kind.fails_moves for kind in conditions.traits(self.state, self.actor))

    def power(self, *preferred: Category) -> Power | None:
        """Returns the power that the command names."""
        return powers.named(self.state, self.actor, self.command.power if self.command else None, *preferred)

    def bonus(self, power: Power | None) -> int:
        """A controller gets neither the victim's reinforcement nor its weakening."""
        if self.payer_id or power is None or not power.modifier:
            return 0
        return powers.bonus(self.actor, power, save=self.saves_bonus)

    def requires(self, *activities: Activity) -> None:
        """Refuses the attempt if one of these is forbidden now."""
        if objection := self._objection(*activities):
            self.unless_allowed(objection)

    def _objection(self, *activities: Activity) -> Refused | None:
        """A controller's own state counts, not its victim's."""
        if self.payer_id is None:
            return conditions.objection(self.game.state, self.actor, *activities)
        bonds = control.bonds(self.state, self.actor)
        condition = conditions.hindrance(self.state, self.actor, *activities, ignoring=bonds)
        return Refused(Reason.CONDITION, condition=condition) if condition else None

    def can(self, *activities: Activity) -> bool:
        """Says whether `requires` would let this pass, without noting that a rule was waived."""
        return self.ruling.allow or self._objection(*activities) is None

    def needs(self, *activities: Activity) -> None:
        """Checks the activities as `requires` does, and notes that they must stay allowed until the action resolves.

        They also end the effects that they trigger, such as invisibility.
        """
        self.requires(*activities)
        for each in activities:
            if each not in self._activities:
                self._activities += (each,)
            if each == "attack" or each == "support":
                self.triggers.add(each)

    def unless_allowed(self, objection: Refused | None) -> None:
        """Raises the objection, unless the GM has allowed this action."""
        if objection is not None:
            if not self.ruling.allow:
                raise objection
            self.waived = True

    def use_modifier(self) -> int:
        """Returns the GM's modifier, and marks it and any full or half success as used.

        Until then they are kept for a later action that they can change.
        """
        self._has_used_modifier = True
        return self.ruling.modifier if self.given_modifier is None else self.given_modifier

    def terms(self, tokens: int, power: Power | None, *halves: HalfCause) -> Terms:
        bonus = self.bonus(power)
        powers.require_energy(tokens, bonus)
        if powers.is_halved(self.state, self.actor, power):
            halves += ("copy",)
        self.triggers.add("effort")
        return Terms(
            tokens,
            bonus,
            self.use_modifier(),
            dampened=terrain.dampening(self.state, self.actor),
            jinxed=conditions.jinx(self.state, self.actor),
            halves=tuple(dict.fromkeys(halves)),
            success=self.ruling.success,
        )

    def fixed_price(self, usual: int, *, halved: bool = False) -> int:
        """A fixed-price action has no strength, so modifiers change its price and a half success doubles it."""
        doubled = halved if self.ruling.success is None else self.ruling.success == "half"
        price = max(1, usual * (2 if doubled else 1) - self.use_modifier())
        return price + terrain.dampening(self.state, self.actor)

    def record(self, *, targeted: tuple[str, ...] = (), moved: Movement | None = None) -> None:
        """Records the action in the turn, and uses up the GM's ruling and the effects that the action triggers."""
        if self.turn is not None:
            turn, attacker = turns.running(self.state), control.attacker(self.state, self.actor)
            assert turn is not None
            movements = (*turn.movements, (self.actor_id, moved)) if moved else turn.movements
            attacks = turn.targeted + tuple((attacker, target) for target in targeted)
            self.turn = replace(turn, begun=True, targeted=attacks, movements=movements)
            self.game.swap(turn, self.turn)
        if self.state.effects:
            effects.trigger(self.game, self.actor_id, self.triggers | {"move"} if moved else self.triggers)
        if self.actor.leeway is not None:
            rest = _NO_RULING if self._has_used_modifier else replace(self.ruling, allow=False)
            self.game.put(replace(self.actor, leeway=None if rest == _NO_RULING else rest))
        if self.waived:
            self.game.tell({"type": "rule_waived", "subject": self.game.who(self.actor_id)})

    def declare(
        self,
        power: Power | None,
        terms: Terms,
        deed: Deed,
        *,
        fee: int = 0,
        targeted: tuple[str, ...] = (),
        moved: Movement | None = None,
    ) -> ActionDeclared:
        """Pays, and pushes the action on the stack. The payment is never refunded, even if the action is lost."""
        doomed = moved is not None and self.stumbles
        self.record(targeted=targeted, moved=moved)
        action = Action(self.game.new_id(), self.actor_id, power, terms, deed, self.ruling.allow, self.payer_id, doomed)
        self.game.push(replace(action, activities=self._activities))
        return commit(self.game, self.actor_id, deed.kind, power, terms, deed.targets, fee, self.payer_id)


def commit(
    game: Game,
    actor_id: str,
    deed: DeedKind | Literal["counter", "sustain", "regenerate"],
    power: Power | None,
    terms: Terms,
    targets: tuple[str, ...],
    fee: int = 0,
    payer_id: str | None = None,
) -> ActionDeclared:
    """Pays for an action and emits its event, to which the caller may add details."""
    reserve = powers.pay(game, payer_id or actor_id, terms.tokens + fee, power, terms.bonus)
    step_into_view(game, actor_id, targets)
    powers.show(game, actor_id, power)
    working = work(terms, game.settings)
    if deed == "attack" and payer_id is None:  # Everyone knows that an area is at half.
        evidence.note(game, actor_id, attacked=working["strength"] * (2 if "area" in terms.halves else 1))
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
    if payer_id:
        event["payer"] = game.who(payer_id)
    if fee:
        event["fee"] = fee
    game.tell(event)
    return event


def step_into_view(game: Game, actor_id: str, targets: tuple[str, ...]) -> None:
    """Acting on someone whom the players see makes a hidden NPC masked, unless the GM keeps it unseen."""
    actor = game[actor_id]
    if actor.visibility == "hidden" and not actor.unseen and any(game[id_].visibility != "hidden" for id_ in targets):
        if fog.is_under(game.state, actor):
            game.put(replace(actor, fogged_as=actor.fogged_as or "masked"))
            return
        game.put(replace(actor, visibility="masked", fogged_as=None))
        numbering.renumber(game, (actor_id,))
        game.tell({"type": "revealed", "subject": game.who(actor_id), "visibility": "masked", "appears": True})
