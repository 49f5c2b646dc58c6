"""The outline keeps track of how its challenges and encounters went."""

from energy_protocol.base import Outcome
from energy_protocol.commands.story import PreparedChallenge, PreparedEncounter
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.model.game import Game
from energy_table.rules.model.state import State, find
from energy_table.rules.model.story import Progress, in_order
from energy_table.values import replace, without


def require_challenge(state: State, item_id: str | None) -> None:
    if item_id is not None and not isinstance(find(state.outline, item_id, "item").content, PreparedChallenge):
        raise Refused(Reason.NO_SUCH, what="challenge")


def note_result(game: Game, item_id: str | None, name: str, *, success: bool) -> None:
    """Only a character's latest try is kept."""
    if item := game.state.outline.get(item_id or ""):
        so_far = item.progress or Progress()
        passed, failed = without(so_far.passed, name), without(so_far.failed, name)
        passed, failed = ((*passed, name), failed) if success else (passed, (*failed, name))
        game.put(replace(item, progress=Progress(passed=passed, failed=failed)))


def note_start(game: Game, plan_id: str) -> None:
    """If the current outline lists the plan twice, the fight is the first of them that has not been played."""
    state = game.state
    outline = in_order(state.outline, state.stage.current(state.scenarios))
    listed = (each for each in outline if isinstance(each.content, PreparedEncounter) and each.content.plan == plan_id)
    item = min(listed, key=lambda each: each.progress is not None, default=None)
    game.set_stage(replace(state.stage, plan=plan_id, encounter=item.id if item else None))


def note_ending(game: Game, outcome: Outcome | None) -> None:
    stage = game.state.stage
    if item := game.state.outline.get(stage.encounter or ""):
        game.put(replace(item, progress=Progress(outcome=outcome)))
    if stage.plan or stage.fought:
        game.set_stage(replace(stage, plan=None, encounter=None, fought=stage.encounter))
