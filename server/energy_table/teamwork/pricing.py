"""The price of each step of one draft, against the table as it stands."""

from collections.abc import Sequence
from operator import eq

from energy_protocol.commands import actions
from energy_protocol.commands.teamwork import DraftStep
from energy_protocol.marks import Mark, marked
from energy_protocol.refusals import Refused
from energy_protocol.teamwork import IntentionView, StepPrice, StepView
from energy_table.rules.model.stack import area_of
from energy_table.teamwork.intentions import Intention
from energy_table.teamwork.walk import Played, Walk
from energy_table.views.known import KnownFight
from energy_table.views.memo import Memo


class KeptPrices:
    """A draft and a choice are each walked again only when they change, or the fight does."""

    def __init__(self) -> None:
        self._memo = Memo(eq)

    def of(self, known: KnownFight, leader: str, intention: Intention) -> IntentionView:
        """A step that names someone unseen is left out, so that it reads the same whether they are hidden or gone."""

        def is_seen(step: DraftStep) -> bool:
            return all(id_ in known.state.combatants for id_ in marked(Mark.COMBATANT, step))

        left = [each for each in zip(intention.commands, intention.agreed, strict=True) if is_seen(each[0])]
        commands = [command for command, _ in left]
        view: IntentionView = {"commands": commands, "steps": []}
        for step, (_, agreed) in zip(self.steps(known, leader, commands), left, strict=True):
            view["steps"].append({**step, "was": agreed} if agreed and step.get("price") != agreed else step)
        if (choice := intention.choosing) and is_seen(choice):
            view["choosing"] = {"command": choice, "step": self.steps(known, leader, [choice], "choice")[0]}
        if dropped := len(intention.commands) - len(left):
            view["dropped"] = dropped
        return view

    def steps(self, known: KnownFight, leader: str, commands: Sequence[DraftStep], of: str = "draft") -> list[StepView]:
        if not commands:
            return []
        alone = known._replace(under_way={leader: known.under_way.get(leader, ())})
        return self._memo.get((leader, of), _priced, alone, leader, tuple(commands))


def _priced(known: KnownFight, leader: str, commands: Sequence[DraftStep]) -> list[StepView]:
    *first, last = commands
    walk, steps = walked(known, leader, first)
    return [*steps, _view_of(last, walk.play_the_last(last))]


def walked(known: KnownFight, leader: str, commands: Sequence[DraftStep]) -> tuple[Walk, list[StepView]]:
    """Plays one draft alone, as if its turn, and its delayed turn after a wait, came at once."""
    walk, steps = Walk(known), list[StepView]()
    walk.begin(leader)
    for command in commands:
        played = walk.play(command)
        steps.append(_view_of(command, played))
        if isinstance(command, actions.Wait) and isinstance(played, Played):
            walk.begin(leader)
    return walk, steps


def _view_of(command: DraftStep, played: Played | Refused) -> StepView:
    return _refused(command, played) if isinstance(played, Refused) else _possible(command, played)


def _refused(command: DraftStep, refused: Refused) -> StepView:
    named = (id_ for id_ in marked(Mark.COMBATANT, command) if id_ != command.actor)
    return {"targets": list(dict.fromkeys(named)), "refusal": refused.refusal}


def _possible(command: DraftStep, played: Played) -> StepView:
    price: StepPrice = {"paid": played.paid}
    step: StepView = {"targets": [], "price": price, "reserve": played.reserve}
    if payment := played.payment:
        step["targets"] = [who["id"] for who in payment["targets"]]
        if "power" in payment:
            step["power"] = payment["power"]
        if isinstance(command, actions.TokenAction):
            price["strength"] = payment["working"]["strength"]
    if played.action and (area := area_of(played.action.deed)):
        step["area"] = area
    if played.path:
        step["path"] = played.path
    if played.fails:
        step["fails"] = True
    return step
