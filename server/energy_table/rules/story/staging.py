"""The stage shows one scene to everyone. Putting a scene on it is the rules' new scene."""

from energy_protocol.commands.story import MAX_ON_STAGE, BringPerson, ClearStage, Scene, StageScene
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.campaign import calendar
from energy_table.rules.gm import exploring
from energy_table.rules.model.game import Game
from energy_table.rules.model.state import State, find
from energy_table.rules.model.story import KeptPerson, Progress, in_order
from energy_table.values import replace, without


def stage_scene(game: Game, command: StageScene) -> None:
    """A scene that is played again keeps its number. It takes the place of a map that is laid out."""
    state, item = game.state, find(game.state.outline, command.item, "item")
    if not isinstance(item.content, Scene):
        raise Refused(Reason.NO_SUCH, what="scene")
    if state.encounter is not None:
        raise Refused(Reason.FIGHT_RUNNING)
    if state.stage.scene == item.id and not state.is_exploring:
        raise Refused(Reason.ALREADY_DONE)
    number = item.progress and item.progress.number
    if not number:
        played = (each.progress for each in in_order(state.outline, item.scenario))
        number = 1 + max((each.number or 0 for each in played if each), default=0)
        game.put(replace(item, progress=Progress(number)))
    game.set_stage(replace(state.stage, scene=item.id, entered=(), left=(), fought=None))
    exploring.put_away(game)
    calendar.next_scene(game)
    meet_those_present(game)
    names = [each.content.name for each in _present(game.state)]
    name, text = item.content.name, item.content.text
    game.tell({"type": "scene_staged", "name": name, "number": number, "people": names, "text": text})


def clear_stage(game: Game, _: ClearStage) -> None:
    scene = _scene(game.state)
    game.set_stage(replace(game.state.stage, scene=None, entered=(), left=(), fought=None))
    game.tell({"type": "stage_cleared", "name": scene.name})


def bring_person(game: Game, command: BringPerson) -> None:
    _scene(game.state)
    stage, present = game.state.stage, _present(game.state)
    person = find(game.state.people, command.person, "person")
    if (person in present) == command.present:
        raise Refused(Reason.ALREADY_DONE)
    if command.present and len(present) >= MAX_ON_STAGE:
        raise Refused(Reason.STAGE_FULL, limit=MAX_ON_STAGE)
    entered, left = without(stage.entered, person.id), without(stage.left, person.id)
    if command.present:
        game.set_stage(replace(stage, entered=(*entered, person.id), left=left))
    else:
        game.set_stage(replace(stage, entered=entered, left=(*left, person.id)))
    meet_those_present(game)
    game.tell({"type": "person_entered" if command.present else "person_left", "name": person.content.name})


def meet_those_present(game: Game) -> None:
    session, newcomers = game.state.calendar.session, [each for each in _present(game.state) if each.met is None]
    game.put(*(replace(each, met=session, met_in=_scene(game.state).name) for each in newcomers))


def _scene(state: State) -> Scene:
    if (scene := state.stage.shown(state.outline)) is None:
        raise Refused(Reason.EMPTY_STAGE)
    return scene


def _present(state: State) -> list[KeptPerson]:
    return [state.people[id_] for id_ in state.stage.present(state.outline, state.people)]
