"""The stage, the people and the GM's outline. Only what is on stage comes with its texts."""

from energy_protocol.commands.story import PreparedChallenge, Scene
from energy_protocol.story import ItemView, PersonView, StageView, StoryView
from energy_table.rules.characters import faces
from energy_table.rules.model.handouts import KeptHandout
from energy_table.rules.model.story import KeptPerson, KeptScenario, OutlineItem, Stage
from energy_table.views.viewpoint import Viewpoint


def story(
    viewpoint: Viewpoint,
    stage: Stage,
    scenarios: dict[str, KeptScenario],
    outline: dict[str, OutlineItem],
    people: dict[str, KeptPerson],
    handouts: dict[str, KeptHandout],
) -> StoryView:
    present = stage.present(outline, people)
    shown = _stage(viewpoint, stage, outline, present)
    if viewpoint != "gm":
        known = {id_: _public_side(each) for id_, each in people.items() if each.met or id_ in present}
        return {"stage": shown, "people": known, "scenario": None, "scenarios": {}, "outline": {}, "plan": None}
    view: StoryView = {
        "stage": shown,
        "people": {id_: _person(each, on_stage=id_ in present) for id_, each in people.items()},
        "scenario": stage.current(scenarios),
        "scenarios": {
            id_: {"name": each.content.name, "order": each.order, "revision": each.revision}
            for id_, each in scenarios.items()
        },
        "outline": {id_: _item(each) for id_, each in outline.items()},
        "plan": stage.plan,
    }
    if stage.fought:
        view["fought"] = stage.fought
    if current := scenarios.get(view["scenario"] or ""):
        items = (each.content for each in outline.values() if each.scenario == current.id)
        named = {*current.brought, *(id_ for each in items if isinstance(each, Scene) for id_ in each.handouts)}
        if own := sorted(named & handouts.keys()):
            view["handouts"] = own
    return view


def _stage(viewpoint: Viewpoint, stage: Stage, outline: dict[str, OutlineItem], present: list[str]) -> StageView | None:
    if (scene := stage.shown(outline)) is None:
        return None
    item = outline[stage.scene or ""]
    view: StageView = {
        "number": (item.progress and item.progress.number) or 1,
        "name": scene.name,
        "backdrop": scene.backdrop,
        "text": scene.text,
        "people": present,
    }
    if viewpoint == "gm":
        view["item"], view["notes"], view["handouts"] = item.id, scene.notes, list(scene.handouts)
    return view


def _public_side(kept: KeptPerson) -> PersonView:
    person = kept.content
    view: PersonView = {"name": person.name}
    if person.about:
        view["about"] = person.about
    if person.portrait:
        view["portrait"] = person.portrait
    if person.face or not person.portrait:
        view["face"] = person.face or faces.everyday(kept.id)
    if kept.met:
        view["met"], view["met_in"] = kept.met, kept.met_in
    return view


def _person(kept: KeptPerson, *, on_stage: bool) -> PersonView:
    view = _public_side(kept)
    view["revision"] = kept.revision
    if kept.content.character:
        view["character"] = kept.content.character
    if on_stage and kept.content.notes:
        view["notes"] = kept.content.notes
    return view


def _item(item: OutlineItem) -> ItemView:
    content = item.content
    view: ItemView = {"kind": content.kind, "scenario": item.scenario, "order": item.order, "revision": item.revision}
    if isinstance(content, Scene):
        view["name"] = content.name
        if content.backdrop:
            view["backdrop"] = content.backdrop
        if content.alternative:
            view["alternative"] = True
    elif isinstance(content, PreparedChallenge):
        view["name"], view["difficulty"], view["hidden"] = content.name, content.difficulty, content.hidden
        view["skills"] = list(content.skills)
    else:
        view["plan"] = content.plan
    if progress := item.progress:
        view["played"] = True
        if progress.passed or progress.failed:
            view["passed"], view["failed"] = list(progress.passed), list(progress.failed)
        if progress.outcome:
            view["outcome"] = progress.outcome
    return view
