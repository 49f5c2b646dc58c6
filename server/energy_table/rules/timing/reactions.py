"""Who is asked about a pending action. Nobody is asked a question that offers no real choice.

An NPC whose numbers are not revealed is asked as if it always had a choice, since skipping it would reveal them.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import Literal, TypeAlias

from energy_protocol.commands.answers import ExtendDefence
from energy_protocol.refusals import Refused
from energy_protocol.settings import Activity
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.verbs import extend_defence as extension
from energy_table.rules.characters import states
from energy_table.rules.mechanics import calls, conditions, defence, powers, space
from energy_table.rules.mechanics.defence import Stance
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, Prompt
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.stack import Action, Answer, PendingAttack
from energy_table.rules.model.state import State
from energy_table.rules.timing import waiting
from energy_table.sums import attack as attack_sums
from energy_table.sums.strength import strength, tokens_for

Assist: TypeAlias = Literal["interpose", "extend_defence", "interrupt"]
MOST_COVERS_TRIED = 16
INTERPOSING: tuple[Activity, ...] = ("move", "support")
COVERING: tuple[Activity, ...] = ("support",)


class Window:
    """A window is an action that is open to answers. It computes once the facts that all of its prompts need.

    Those that take a pass over everyone wait until they are needed, because each answer makes a new window.
    """

    def __init__(self, state: State, action: Action) -> None:
        self.state, self.action, self.force = state, action, strength(action.terms, state.table.settings)
        self.attack = action.deed if isinstance(action.deed, PendingAttack) else None
        self._struck = self.attack.targets if self.attack else ()
        self._exposed_allies: dict[str, list[Combatant]] = {}

    @cached_property
    def covers(self) -> defence.Covers:
        return defence.Covers(self.state, self.action)

    @cached_property
    def interposer(self) -> Answer | None:
        return defence.interposer_of(self.action)

    @cached_property
    def gm(self) -> Seat:
        return next(seat for seat in self.state.seats.values() if seat.role == "gm")

    @cached_property
    def wards(self) -> dict[str, list[Combatant]]:
        """Returns, by protector, those whom it has promised to cover and whose standing defence does not block."""
        found: dict[str, list[Combatant]] = {}
        for promise in calls.promises(self.state):
            ward = self.state.combatants[promise.target or ""]
            if self.is_exposed(ward) and not self.is_blocked_by(ward, None):
                found.setdefault(promise.actor, []).append(ward)
        return found

    @cached_property
    def is_noticed(self) -> bool:
        return self.state.is_noticed(self.action)

    @cached_property
    def exposed(self) -> list[Combatant]:
        shielded = self.interposer.protects if self.interposer else ()
        return [self.state.combatants[id_] for id_ in self._struck if id_ not in shielded]

    def is_exposed(self, combatant: Combatant) -> bool:
        return combatant.id in self._struck and not (self.interposer and combatant.id in self.interposer.protects)

    def exposed_allies(self, side: str) -> list[Combatant]:
        """Bystanders and objects are everyone's allies."""
        if side not in self._exposed_allies:
            self._exposed_allies[side] = [c for c in self.exposed if c.side == side or self.state.is_extra(c)]
        return self._exposed_allies[side]

    def cover_of(self, defender: Combatant, *, as_known: bool) -> int:
        return defence.extended(self.covers.over(defender), as_known=as_known)

    def is_blocked_by(self, target: Combatant, answer: Answer | None) -> bool:
        """An NPC is never taken to block, since that would tell of its numbers or of a power that it has not shown."""
        if not self.state.is_hero(target):
            return False
        stance = Stance(self.state, self.action, target)
        worth = stance.worth(answer, self.cover_of(target, as_known=True))["total"]
        return stance.is_immune or not attack_sums.margin(self.force, worth)

    @cached_property
    def endangered(self) -> list[Combatant]:
        """Returns the targets in sight who do not block, even with the answers given so far."""
        answers = {answer.actor: answer for answer in self.action.answers}
        seen = (each for each in self.exposed if each.visibility != "hidden")
        return [each for each in seen if not self.is_blocked_by(each, answers.get(each.id))]

    def is_useful(self, helper: Combatant, assists: list[Assist]) -> bool:
        """Stepping in is useful if it could spare an ally a blow, or cut in on what a foe does."""
        state = self.state
        if self.attack is None:
            doers = (state.combatants[id_] for id_ in (self.action.payer, self.action.actor) if id_)
            doer = next((each for each in doers if each.visibility != "hidden"), None)
            return "interrupt" in assists and doer is not None and doer.side != helper.side
        allies = [each for each in self.endangered if each.side == helper.side or state.is_extra(each)]
        if "interrupt" in assists:
            return bool(allies)
        return any(self.can_stand_before(helper, allies)) or self.can_cover(helper, allies)

    def catches_unawares(self, target: Combatant) -> bool:
        """The table does not wait for someone hidden in an area that the players see, or they would know.

        Nor does it against the scenery, which strikes in anyone's turn.
        """
        if target.visibility != "hidden" or self.attack is None:
            return False
        return self.attack.scenery is not None or (self.attack.over_area and self.is_noticed)

    def may_interpose(self, helper: Combatant) -> bool:
        """Nobody interposes against terrain or a sustained effect, after someone else, or from inside the attack."""
        if self.attack is None or self.attack.contested or self.action.actor == helper.id:
            return False
        if self.action.actor is None and self.attack.scenery is None:
            return False
        return helper.id not in self._struck and self.interposer is None

    def can_stand_before(self, helper: Combatant, targets: Iterable[Combatant]) -> Iterator[Combatant]:
        if not self.may_interpose(helper) or _is_forbidden(self.state, helper, *INTERPOSING):
            return
        if helper.defence or self._can_place_a_point(helper):
            yield from _within_reach(helper, targets)

    def _can_place_a_point(self, helper: Combatant) -> bool:
        """A weakening on a defence power has to be paid first, but a weakened support power need not be used."""
        if helper.reserve and all(power.modifier >= 0 for power in powers.owned(self.state, helper)):
            return True
        stance = Stance(self.state, self.action, helper, "interposer")
        bonuses = [powers.bonus(helper, power) for power in stance.fitting] + ([] if stance.opposing else [0])
        return helper.reserve >= tokens_for(1, max(bonuses))

    def can_cover(self, helper: Combatant, targets: Iterable[Combatant]) -> bool:
        extending = [power for power in powers.usable(self.state, helper) if power.extends and extension.fits(power)]
        if not extending or _is_forbidden(self.state, helper, *COVERING):
            return False
        drafts = (
            ExtendDefence(type="extend_defence", actor=helper.id, power=power.id, allies=(target.id,), tokens=tokens)
            for target in _within_reach(helper, targets)
            for power in extending
            for tokens in (helper.reserve - (target.id not in helper.covers), 0)
            if tokens >= 0
        )
        return any(map(self._is_accepted, islice(drafts, MOST_COVERS_TRIED)))

    def _is_accepted(self, command: ExtendDefence) -> bool:
        try:
            extension.as_answer(Attempt.of(Game.scratch(self.state), command), command, self.action)
        except Refused:
            return False
        return True

    def assists(self, helper: Combatant) -> list[Assist]:
        found: list[Assist] = []
        if any(self.can_stand_before(helper, self.exposed)):
            found.append("interpose")
        if self.can_cover(helper, self.exposed):
            found.append("extend_defence")
        if waiting.can_interrupt(self.state, helper):
            found.append("interrupt")
        return found


def questions(state: State, action: Action) -> list[Prompt]:
    window, answered = Window(state, action), {answer.actor for answer in action.answers}
    return [asked for each in state.by_arrival() if each.id not in answered and (asked := question_for(window, each))]


def question_for(window: Window, combatant: Combatant) -> Prompt | None:
    """Returns what a combatant who has not answered yet is asked."""
    state, action, force = window.state, window.action, window.force
    if combatant.out or state.is_extra(combatant):
        return None
    holding = combatant.id in state.asking.holding
    if window.is_exposed(combatant) and _must_choose(window, stance := Stance(state, action, combatant)):
        subject = f"{action.id} {stance.blow.ruled} {stance.footing.modifier}"
        return Prompt("defend", combatant.id, subject, force, holding or not window.catches_unawares(combatant))
    player = state.player_of(combatant)
    if player and not window.is_noticed:
        return None
    if (wards := window.wards.get(combatant.id)) and can_keep_promise(window, combatant, wards):
        return Prompt("assist", combatant.id, action.id, force, blocks=True, delays=True)
    seat = state.seats.get(player or "") or window.gm
    if holding or _wants_to_be_asked(window, combatant, seat):
        pauses = _is_worth_a_pause(state, action, combatant, seat)
        return Prompt("assist", combatant.id, action.id, force, holding or (seat.always_wait and pauses), pauses)
    if seat.ask == "allies" and _is_a_protector(state, combatant) and _can_help(window, combatant, window.exposed):
        # Sides forbid nothing, so a protector may help a foe, though nobody waits for that.
        return Prompt("assist", combatant.id, action.id, force, blocks=False)
    return None


def can_keep_promise(window: Window, helper: Combatant, wards: list[Combatant]) -> bool:
    return _can_help(window, helper, wards) or waiting.can_interrupt(window.state, helper)


def is_fit_to_cover(state: State, helper: Combatant) -> bool:
    """With no blow to judge by, this asks only that the helper may support and has something to defend with."""
    if helper.visibility != "revealed":
        return True
    reinforced = (each.category == "def" and powers.bonus(helper, each) > 0 for each in powers.usable(state, helper))
    return not _is_forbidden(state, helper, *COVERING) and bool(helper.reserve or helper.defence or any(reinforced))


def is_too_far(helper: Combatant, ward: Combatant) -> bool:
    return not any(_within_reach(helper, [ward]))


def _is_worth_a_pause(state: State, action: Action, helper: Combatant, seat: Seat) -> bool:
    """A pause for someone hidden would give them away, unless the table waits for everyone anyway.

    Whoever paid to wait always gets one. The GM's other helpers get one only if the computer plays them or the GM asks.
    """
    settings = state.table.settings
    if settings.reaction_grace_seconds is None:
        return True
    if helper.visibility == "hidden":
        return False
    if helper.waiting or seat.always_wait:
        return True
    is_the_gms = seat.runs_the_game and not settings.grace_for_gm and state.tactic_of(helper) is None
    return not is_the_gms and not action.blocked_ahead


def _is_a_protector(state: State, combatant: Combatant) -> bool:
    return any(power.interposes or power.extends for power in powers.usable(state, combatant))


def _must_choose(window: Window, stance: Stance) -> bool:
    target = stance.defender
    if stance.is_immune:
        return False
    if target.visibility != "revealed":
        return True
    cover = window.cover_of(target, as_known=True)
    standing = stance.worth(None, cover)["total"]
    if not attack_sums.margin(window.force, standing):
        return False
    if target.reserve or any(powers.bonus(target, power) > 0 for power in stance.fitting):
        return True
    useful = stance.worth(Answer(target.id, "defend", determination=True), cover)["total"] > standing
    return useful and states.can_take_stress(window.state.character_of(target))


def _wants_to_be_asked(window: Window, helper: Combatant, seat: Seat) -> bool:
    state, action, character = window.state, window.action, window.state.character_of(helper)
    if seat.ask == "never":
        return False
    if waiting.can_interrupt(state, helper):
        return True
    if seat.ask == "waiting" or (character.kind == "npc" and character.orders.defence != "ask") or not window.exposed:
        return False
    if seat.ask == "fitting" and helper.visibility == "revealed" and not _is_a_protector(state, helper):
        return False
    targets = window.exposed
    if seat.ask != "always" and action.actor and helper.side == state.combatants[action.payer or action.actor].side:
        targets = window.exposed_allies(helper.side)
    return _can_help(window, helper, targets)


def _can_help(window: Window, helper: Combatant, targets: list[Combatant]) -> bool:
    """A helper who is not revealed is judged only on its position, which is all that the players can see."""
    if helper.id == window.action.actor:
        return False
    if helper.visibility != "revealed":
        return any(_within_reach(helper, targets))
    return any(window.can_stand_before(helper, targets)) or window.can_cover(helper, targets)


def _is_forbidden(state: State, helper: Combatant, *activities: Activity) -> bool:
    return not helper.is_allowed_anything and conditions.objection(state, helper, *activities) is not None


def _within_reach(helper: Combatant, targets: Iterable[Combatant]) -> Iterator[Combatant]:
    anywhere = helper.is_allowed_anything
    return (
        target
        for target in targets
        if target.id != helper.id
        and (target.visibility != "hidden" or helper.visibility == "hidden")
        and (anywhere or not space.is_beyond(helper.at, target.at, space.REACH))
    )
