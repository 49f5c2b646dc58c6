"""A scenario's outline is its scenes, challenges and encounters, in order."""

from itertools import pairwise, takewhile

from energy_protocol.commands.story import (
    DeleteItem,
    Item,
    MoveItem,
    PreparedChallenge,
    PreparedEncounter,
    SaveItem,
    Scenario,
    Scene,
)
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.model import merging
from energy_table.rules.model.game import Game
from energy_table.rules.model.state import find
from energy_table.rules.model.story import OutlineItem, in_order
from energy_table.rules.story import scenarios, staging
from energy_table.values import replace

MAX_ITEMS = 5000


def save_item(game: Game, command: SaveItem) -> Result:
    if isinstance(command.content, PreparedEncounter):
        find(game.state.plans, command.content.plan, "plan")
    if command.item is None:
        return {"item": add(game, command.content, _scenario_for(game, command.scenario), command.before)}
    item = find(game.state.outline, command.item, "item")
    for field, sent in (("content", command.content), ("base", command.base)):
        if sent is not None and sent.kind != item.content.kind:
            raise Refused(Reason.MALFORMED, field=f"{field}.kind", problem=f"this item's kind is {item.content.kind}")
    content = merging.edited(command.base, command.content, item.content)
    game.put(replace(item, content=content, revision=item.revision + 1))
    staging.meet_those_present(game)
    return {"item": item.id}


def _scenario_for(game: Game, named: str | None) -> str:
    if named is not None:
        return find(game.state.scenarios, named, "scenario").id
    return game.state.stage.current(game.state.scenarios) or scenarios.add(game, Scenario(name=game.state.table.name))


def add(game: Game, content: Item, scenario: str, before: str | None = None) -> str:
    if len(game.state.outline) >= MAX_ITEMS:
        raise Refused(Reason.TOO_MANY, limit=MAX_ITEMS, what="item")
    item = OutlineItem(game.new_id(), scenario, 0, content)
    _place(game, [item], before)
    return item.id


def move_item(game: Game, command: MoveItem) -> None:
    item = find(game.state.outline, command.item, "item")
    moved = _with_its_challenges(in_order(game.state.outline, item.scenario), item)
    if all(each.id != command.before for each in moved):
        _place(game, moved, command.before)


def delete_item(game: Game, command: DeleteItem) -> None:
    game.remove(find(game.state.outline, command.item, "item"))


def _with_its_challenges(outline: list[OutlineItem], item: OutlineItem) -> list[OutlineItem]:
    """A scene's challenges are those that directly follow it."""
    after = outline[outline.index(item) + 1 :] if isinstance(item.content, Scene) else []
    return [item, *takewhile(lambda each: isinstance(each.content, PreparedChallenge), after)]


def _place(game: Game, items: list[OutlineItem], before: str | None) -> None:
    moved = {each.id for each in items}
    others = [each for each in in_order(game.state.outline, items[0].scenario) if each.id not in moved]
    place = len(others) if before is None else find({it.id: at for at, it in enumerate(others)}, before, "item")
    steps = len(items) + 1
    low = others[place - 1].order if place else others[0].order - steps if others else 0
    high = low + steps if before is None else others[place].order
    orders = [low + (high - low) * step / steps for step in range(1, steps)]
    if all(earlier < later for earlier, later in pairwise((low, *orders, high))):
        game.put(*(replace(each, order=order) for each, order in zip(items, orders, strict=True)))
    else:  # Too few fractions are left between the two.
        others[place:place] = items
        game.put(*(replace(each, order=order) for order, each in enumerate(others, 1)))
