"""The draft that accepts a call. It keeps as much of the present one as still works in the known fight."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from energy_protocol.base import Point
from energy_protocol.commands import actions
from energy_protocol.commands.teamwork import MAX_DRAFT_STEPS, DraftStep
from energy_protocol.refusals import Reason, Refused
from energy_protocol.teamwork import Acceptance, Accepting, CallView, IntentionView, StepView
from energy_table.rules.actions import attacking
from energy_table.rules.actions.verbs import extend_defence as extension
from energy_table.rules.mechanics import conditions, powers, space
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.seats import Seat
from energy_table.rules.timing import reactions
from energy_table.teamwork import pricing
from energy_table.teamwork.table import Teamwork
from energy_table.teamwork.walk import Played, Walk
from energy_table.views.known import KnownFight

Steps: TypeAlias = list[DraftStep]
Trial: TypeAlias = Callable[[Steps], Steps]
"""A trial raises the refusal of a draft that will not do. Otherwise it returns it, with any step that it has to add."""

# A metre inside the reach, so that neither rounding nor a small shift takes the protector out of it.
_CLOSE_BY = space.REACH - 1


def acceptance(teamwork: Teamwork, seat: Seat, asked: Accepting) -> Acceptance:
    """It takes many trial turns, so it is worked out only for whoever asks. A call that is not heard reads as ended."""
    seen = teamwork.team_of(seat.id)
    call = seen.get("calls", {}).get(asked.call)
    if call is None or asked.actor not in call.get("asks", ()):
        return {"refusal": Reason.STALE_CALL.refusal()}
    if asked.actor in call.get("promised", ()):
        return {"done": True}
    drafts, everyone = seen["intentions"], teamwork.state.combatants
    caller, is_in_time = everyone[call["actor"]], everyone[call["actor"]].acted <= everyone[asked.actor].acted
    place = _last_stop(caller, drafts.get(caller.id) if is_in_time else None)
    steps = drafts[asked.actor]["commands"] if asked.actor in drafts else []
    return _Redraft(teamwork.known_to(asked.actor), asked.actor, steps).accepting(call, place)


def _last_stop(caller: Combatant, draft: IntentionView | None) -> Point | None:
    """A private draft is passed over even for its own seat, since the move that follows it may be shared."""
    if draft is None or "private" in draft:
        return caller.at
    choice = draft.get("choosing")
    steps = [(choice["command"], choice["step"])] if choice else zip(draft["commands"], draft["steps"], strict=True)
    stops = [step["path"][-1] for command, step in steps if command.actor == caller.id and "path" in step]
    return stops[-1] if stops else caller.at


class _Redraft:
    def __init__(self, known: KnownFight, actor_id: str, draft: Sequence[DraftStep]) -> None:
        self._known, self._actor = known, known.state.combatants[actor_id]
        self._draft: Steps = [each for each in draft if not isinstance(each, actions.EndTurn)]
        self._ending = [each for each in draft if isinstance(each, actions.EndTurn)][:1]
        self._powers = list({each.id: each for each in powers.usable(known.state, self._actor)}.values())

    def accepting(self, call: CallView, place: Point | None) -> Acceptance:
        """`place` is where the caller will need cover."""
        try:
            match call["kind"]:
                case "cover_me":
                    steps = self._covering(place)
                case "focus":
                    steps = self._focusing(call)
                case "waiting":
                    steps = self._waiting()
                case _:
                    steps = self._going_first()
        except Refused as refused:
            return {"refusal": refused.refusal}
        if steps != self._draft:
            return {"commands": [*steps, *self._ending][:MAX_DRAFT_STEPS]}
        return {} if call["kind"] == "cover_me" else {"done": True}

    def _walked(self, steps: Steps) -> tuple[Walk, list[StepView]]:
        if len(steps) > MAX_DRAFT_STEPS:
            raise Refused(Reason.DRAFT_TOO_LONG)
        walk, priced = pricing.walked(self._known, self._actor.id, steps)
        for step in priced:
            if "refusal" in step:
                raise Refused.again(step["refusal"]["details"])
        return walk, priced

    def _as_it_is(self, steps: Steps) -> Steps:
        self._walked(steps)
        return steps

    def _keeping(self, first: Steps, wanted: Steps, trial: Trial) -> Steps:
        """`first` must work. Each step that is `wanted` is then added, made cheaper or left out."""
        kept, whole = first, trial(first)
        for step in wanted:
            try:
                step, whole = _affordable(kept, step, trial)
            except Refused:
                continue
            kept = [*kept, step]
        return whole

    def _going_first(self) -> Steps:
        rest = [each for each in self._draft if not isinstance(each, actions.TakeTurn)]
        return [actions.TakeTurn(type="take_turn", actor=self._actor.id), *rest]

    def _waiting(self) -> Steps:
        if self._actor.waiting or any(isinstance(each, actions.Wait) for each in self._draft):
            return self._draft
        first: Steps = [each for each in self._draft[:1] if isinstance(each, actions.TakeTurn)]
        wait = actions.Wait(type="wait", actor=self._actor.id)
        return self._keeping([*first, wait], self._draft[len(first) :], self._as_it_is)

    def _covering(self, place: Point | None) -> Steps:
        """Interposing takes a token. Whoever can extend a defence keeps a second one if it can, for the fee."""
        state, actor = self._known.state, self._actor
        extends = any(map(extension.fits, self._powers))
        if refused := conditions.objection(state, actor, *(reactions.COVERING if extends else reactions.INTERPOSING)):
            raise refused
        if extends:
            try:
                return self._keeping([], self._draft, lambda steps: self._ready_to_cover(steps, place, 2))
            except Refused:
                pass
        return self._keeping([], self._draft, lambda steps: self._ready_to_cover(steps, place, 1))

    def _ready_to_cover(self, steps: Steps, place: Point | None, tokens: int) -> Steps:
        """Adds the move that ends the turn within reach of the place. A standing defence counts for a token."""
        walk, _ = self._walked(steps)
        start = walk.state.combatants[self._actor.id].at
        if start and place and space.is_beyond(start, place, space.REACH):
            if len(steps) == MAX_DRAFT_STEPS:
                raise Refused(Reason.DRAFT_TOO_LONG)
            steps = [*steps, self._move(walk, space.approach(start, place, _CLOSE_BY))]
        after = walk.state.combatants[self._actor.id]
        powers.require_tokens(after, tokens - bool(after.defence))
        return steps

    def _move(self, walk: Walk, to: Point) -> actions.Move:
        """Plays the first way that gets there: a step, then a movement power, then on foot."""
        move = actions.Move(type="move", actor=self._actor.id, to=to, long=True)
        powered = (move.model_copy(update={"power": each.id}) for each in self._powers if each.category == "mov")
        refusals = []
        for way in (actions.Move(type="move", actor=self._actor.id, to=to, step=True), *powered, move):
            played = walk.play(way)
            if isinstance(played, Played):
                return way
            refusals.append(played)
        raise next((each for each in refusals if each.shortfall), refusals[-1])

    def _focusing(self, call: CallView) -> Steps:
        """The new step takes the place and the tokens of the draft's first attack or work, and of the moves to it."""
        draft = self._draft
        if any(_aims_at(each, call) for each in draft):
            return draft
        blows = ((at, each) for at, each in enumerate(draft) if isinstance(each, actions.Offence | actions.WorkOn))
        at, old = next(blows, (len(draft), None))
        before = self._keeping([], [each for each in draft[:at] if not isinstance(each, actions.Move)], self._as_it_is)
        try:
            step = self._best_aimed(before, call, old)
        except Refused:
            if not (needless := [each for each in before if not isinstance(each, actions.TakeTurn | actions.Wait)]):
                raise
            before = [each for each in before if each not in needless]
            step = self._best_aimed(before, call, old)
        return self._keeping([*before, step], draft[at + 1 :], self._as_it_is)

    def _best_aimed(self, before: Steps, call: CallView, old: actions.TokenAction | None) -> DraftStep:
        """With no amount chosen yet, the smaller half of the reserve is kept for defence."""
        tokens = old.tokens if old and old.tokens else max(1, (self._actor.reserve + 1) // 2)
        found, refusals = list[tuple[tuple[int, int], DraftStep]](), list[Refused]()

        def trial(steps: Steps) -> Steps:
            priced = self._walked(steps)[1][-1]
            if "fails" in priced or not priced["price"].get("strength"):
                raise Refused(Reason.POWER_UNFIT)
            found.append(((priced["price"]["strength"], -priced["price"]["paid"]), steps[-1]))
            return steps

        for step in self._aimed(call, tokens):
            try:
                _affordable(before, step, trial)
            except Refused as refused:
                refusals.append(refused)
        if not found:
            raise refusals[0]
        return max(found, key=lambda each: each[0])[1]

    def _aimed(self, call: CallView, tokens: int) -> Iterator[DraftStep]:
        actor, state = self._actor, self._known.state
        if "objective" in call:
            objective = state.objectives[call["objective"]]
            tokens = min(tokens, objective.needed - objective.progress)
            work = actions.WorkOn(type="work_on", actor=actor.id, objective=objective.id, tokens=tokens, approach=True)
            yield work
            if objective.terms.power:
                yield from (work.model_copy(update={"power": each.id}) for each in self._powers)
            return
        attack = actions.Attack(type="attack", actor=actor.id, target=call["target"], tokens=tokens, approach=True)
        is_far = space.is_beyond(actor.at, state.combatants[call["target"]].at, space.REACH)
        weapons = [each for each in self._powers if each.category in ("off_c", "off_d")]
        for power in tuple(weapons) or (None,):
            armed = attack.model_copy(update={"power": power.id}) if power else attack
            if is_far and (power is None or attacking.needs_contact(power)):
                yield armed.model_copy(update={"charge": True})
            yield armed


def _aims_at(step: DraftStep, call: CallView) -> bool:
    if isinstance(step, actions.WorkOn):
        return step.objective == call.get("objective")
    if isinstance(step, actions.AreaAttack):
        return call.get("target") in (step.targets or ())
    return isinstance(step, actions.Attack) and step.target == call.get("target")


def _affordable(before: Steps, step: DraftStep, trial: Trial) -> tuple[DraftStep, Steps]:
    """Returns the step with as many of its tokens as the trial allows, and the draft that the trial made of it."""
    while True:
        try:
            return step, trial([*before, step])
        except Refused as refused:
            if not isinstance(step, actions.TokenAction) or not 0 < refused.shortfall < step.tokens:
                raise
            step = step.model_copy(update={"tokens": step.tokens - refused.shortfall})
