"""A walk plays drafts through the real rules, in a known fight where nobody reacts.

Everything happens as it would, except an attack on the other side. That is only noted in the barrage, since how it is
met is the target's choice. A target is knocked out once even its best defence could not save it.
"""

from typing import NamedTuple

from energy_protocol.base import Point
from energy_protocol.commands import actions
from energy_protocol.commands.answers import ExtendDefence
from energy_protocol.commands.teamwork import DraftStep
from energy_protocol.events import ActionDeclared, DefenceRaised, Event
from energy_protocol.refusals import Reason, Refused
from energy_table.rules import engine, flow, trying, unopposed
from energy_table.rules.actions import attack_effects, cancellation, resolution, table
from energy_table.rules.mechanics import turns, vigour
from energy_table.rules.model.stack import Action, PendingAid, PendingAttack, PendingWork, Turn
from energy_table.rules.model.state import State
from energy_table.teamwork.barrage import Barrage, absorbs
from energy_table.values import replace
from energy_table.views.known import KnownFight


class Played(NamedTuple):
    """This is what one step did. `action` and `payment` are its actor's last, and `path` is where the actor went."""

    paid: int
    reserve: int
    action: Action | None
    path: list[Point]
    payment: ActionDeclared | DefenceRaised | None
    fails: bool


class Walk:
    def __init__(self, known: KnownFight) -> None:
        self.barrage = Barrage(known.state)
        self.caught: dict[str, None] = {}
        self.workers: dict[str, dict[str, None]] = {}
        self._game = unopposed.game_of(known.state, known.planner)
        self._under_way = known.under_way.copy()
        self._leader, self._floor = "", 0
        self._unsure: set[str] = set()
        self._latest: Action | None = None
        self._path: list[Point] = []
        self._fails = self._is_last = False

    @property
    def state(self) -> State:
        return self._game.state

    def begin(self, leader: str) -> None:
        """Starts a combatant's turn, or goes on with it. Whatever it has declared already happens first."""
        game, frames = self._game, self._under_way.pop(leader, ())
        self._leader = leader
        game.set_stack(*frames)
        if not frames:
            turns.start(game, leader, delayed=game[leader].waiting)
            game.put(replace(game[leader], waiting=False))
        self._floor = next(place for place, frame in enumerate(game.state.fight.stack) if isinstance(frame, Turn))
        self._settle()

    def play_the_last(self, command: DraftStep) -> Played | Refused:
        """The walk is of no more use afterwards, so what this step does to the other side is not even noted."""
        self._is_last = True
        return self.play(command)

    def play(self, command: DraftStep) -> Played | Refused:
        """A refused step leaves the walk as it was. The steps after a wait are played once the turn is begun again."""
        game, before = self._game, self._game.state
        if game[self._leader].out:
            return Refused(Reason.ACTOR_OUT)
        game.events, self._latest, self._fails = [], None, False
        may_not_happen = isinstance(command, actions.Attack) and self.barrage.may_escape(command.target)
        try:
            engine.follow_rule(game, command)
        except Refused as refused:
            game.state = before
            return refused.with_traceback(None)
        if isinstance(command, actions.AreaAttack) and any(map(self.barrage.may_spoil_a_list, command.targets or ())):
            self._unsure.add(self._leader)
        actor, payer = before.combatants[command.actor], trying.payer_of(command)
        self._path = [actor.at] if actor.at else []
        self._note_help(command.allies if isinstance(command, ExtendDefence) else ())
        self._settle(command.actor)
        after = self.state.combatants.get(actor.id, actor)
        is_weakened = self._latest is not None and self._latest.terms.bonus < 0
        has_changed = after.at != actor.at or after.engaged_by != actor.engaged_by or after.leeway != actor.leeway
        if may_not_happen and (has_changed or is_weakened or before.effects_on(actor.id)):
            self._unsure.add(self._leader)
        left = self.state.combatants.get(payer, before.combatants[payer]).reserve
        payments = _payments(game.events, actor.id)
        paid = sum(each["reserve"][0] - each["reserve"][1] for each in payments)
        paid = paid if payments else before.combatants[payer].reserve - left
        return Played(paid, left, self._latest, self._path, payments[-1] if payments else None, self._fails)

    def _settle(self, mover: str | None = None) -> None:
        """A theft is left undecided, since the power that it takes is someone else's choice."""
        for frame in unopposed.frames_to_resolve(self._game, self._floor, flow.MAX_STEPS):
            self._note_place(mover)
            if isinstance(frame, Action):
                self._resolve(frame)
                self._note_place(mover)
        self._note_place(mover)

    def _note_place(self, mover: str | None) -> None:
        walker = self.state.combatants.get(mover or "")
        if walker and walker.at and walker.at not in self._path[-1:]:
            self._path.append(walker.at)

    def _resolve(self, action: Action) -> None:
        game, deed = self._game, action.deed
        self._latest = action if action.actor else self._latest
        if cancellation.cause(game.state, action) is not None:
            self._fails |= action.actor is not None
        elif isinstance(deed, PendingAttack):
            self._strike(action, deed)
        elif isinstance(deed, PendingWork) and self._leader in self._unsure:
            self.barrage.unsettled[self._leader] = None
        else:
            self._note_help(deed.targets if isinstance(deed, PendingAid) else ())
            resolve = table.RULES[deed.kind].resolve
            assert resolve is not None
            resolve(game, action)
            if isinstance(deed, PendingWork) and deed.kind == "work_on":
                self.workers.setdefault(deed.on, {})[self._leader] = None
                self._doubt_the_extras()

    def _note_help(self, ids: tuple[str, ...]) -> None:
        for each in map(self._game.__getitem__, ids):
            if each.side != self._game[self._leader].side:
                self.barrage.note_help(each)

    def _doubt_the_extras(self) -> None:
        """Work may rescue them, and the forecast's state does not hold an objective's rescues."""
        for each in self.state.combatants.values():
            if self.state.is_extra(each):
                self.barrage.doubt(each.id)

    def _strike(self, action: Action, attack: PendingAttack) -> None:
        game, side, is_sure = self._game, self._game[self._leader].side, self._leader not in self._unsure
        struck, effect = [game[id_] for id_ in attack.targets], attack_effects.of(attack.effect)
        if friends := tuple(each.id for each in struck if each.side == side):
            if game.state.fog and effect.pushes:  # A wall under fog may stop the real push short.
                self.barrage.unsettled |= dict.fromkeys(friends)
            else:
                resolution.land(game, replace(action, deed=replace(attack, targets=friends)))
            self.caught |= dict.fromkeys(friends if action.actor else ())
        if self._is_last or action.actor is None:
            return
        others = [
            each for each in struck if each.side != side and not each.out and each.id in self.barrage.start.combatants
        ]
        if not others:
            return
        self.barrage.note(game.state, action, others, sure=is_sure)
        if not is_sure:
            self.barrage.unsettled[self._leader] = None
        if effect.needs_its_contact_power or any(absorbs(game.state, c) for c in others):
            self._unsure.add(self._leader)  # A lift moves its maker too, and a defence that absorbs takes its power.
        for id_ in dict.fromkeys(id_ for each in others for id_ in (each.id, each.leader)):
            if self.barrage.falls(id_):
                vigour.set_to(game, id_, 0)


def _payments(events: list[Event], actor_id: str) -> list[ActionDeclared | DefenceRaised]:
    """A price is read from these, because duplicates that pool first hand their tokens to the actor."""
    found: list[ActionDeclared | DefenceRaised] = [
        each
        for each in events
        if each["type"] == "action_declared" or each["type"] == "defence_raised" or each["type"] == "defence_extended"
    ]
    return [each for each in found if each["subject"] and each["subject"]["id"] == actor_id]
