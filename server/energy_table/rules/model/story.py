"""The story's part of the state. Editing changes `content`, and play other fields, so undo never loses an edit.

An id here may name something that has been deleted since. Whoever reads it passes over that.
"""

from energy_protocol.base import Outcome
from energy_protocol.commands.plans import Plan
from energy_protocol.commands.story import Item, Person, Scenario, Scene
from energy_table.values import Value


class KeptScenario(Value):
    """`brought` has the ids of all that came with its adventure's file, even what no scene names."""

    id: str
    order: int
    content: Scenario
    revision: int = 0
    brought: tuple[str, ...] = ()


class KeptPerson(Value):
    """`met` is the game session in which the players first saw them, and `met_in` the name of that scene."""

    id: str
    content: Person
    revision: int = 0
    met: int | None = None
    met_in: str = ""


class KeptPlan(Value):
    id: str
    content: Plan


class Progress(Value):
    """`number` is a scene's, `passed` and `failed` are a challenge's, and `outcome` is an encounter's."""

    number: int | None = None
    passed: tuple[str, ...] = ()
    failed: tuple[str, ...] = ()
    outcome: Outcome | None = None


class OutlineItem(Value):
    """`order` is a fraction, so that moving an item changes no other. It has `progress` once it has been played."""

    id: str
    scenario: str
    order: float
    content: Item
    revision: int = 0
    progress: Progress | None = None


class Stage(Value):
    """`entered` and `left` are how those present differ from the scene's people, who can thus be edited meanwhile.

    `scenario` is the current one. `plan` is that of the running fight, and `encounter` its item in the outline.
    That item is `fought` from the end of the fight until the stage changes.
    """

    scenario: str | None = None
    scene: str | None = None
    entered: tuple[str, ...] = ()
    left: tuple[str, ...] = ()
    plan: str | None = None
    encounter: str | None = None
    fought: str | None = None

    def current(self, scenarios: dict[str, KeptScenario]) -> str | None:
        """If the scenario that was opened has been deleted, the latest takes its place."""
        if self.scenario in scenarios:
            return self.scenario
        return max(scenarios, key=lambda id_: (scenarios[id_].order, id_), default=None)

    def shown(self, outline: dict[str, OutlineItem]) -> Scene | None:
        item = outline.get(self.scene or "")
        return item.content if item and isinstance(item.content, Scene) else None

    def present(self, outline: dict[str, OutlineItem], people: dict[str, KeptPerson]) -> list[str]:
        scene = self.shown(outline)
        listed = dict.fromkeys((*scene.people, *self.entered) if scene else ())
        return [id_ for id_ in listed if id_ in people and id_ not in self.left]


def in_order(outline: dict[str, OutlineItem], scenario: str | None) -> list[OutlineItem]:
    items = (item for item in outline.values() if item.scenario == scenario)
    return sorted(items, key=lambda item: (item.order, item.id))
