"""A handout as the table keeps it, with who has been shown it."""

from energy_protocol.commands.handouts import Handout
from energy_table.values import Value


class Showing(Value):
    """With no `hero` it was to everyone. `by` names whoever passed the handout on."""

    hero: str | None
    at: float
    by: str | None = None
    alone: bool = False


class KeptHandout(Value):
    """Play changes only `to_all` and `on_stage_in`, so undo loses neither an edit nor a private showing.

    `to_heroes` has at most one showing a hero, who may have been deleted since. `on_stage_in` numbers a scenario, a
    session and a scene.
    """

    id: str
    content: Handout
    order: int = 0
    revision: int = 1
    to_heroes: tuple[Showing, ...] = ()
    to_all: Showing | None = None
    on_stage_in: tuple[int, int, int] | None = None

    @property
    def is_public(self) -> bool:
        return self.to_all is not None

    @property
    def shown(self) -> tuple[Showing, ...]:
        """A showing to everyone stands for the private ones before it."""
        if self.to_all is None:
            return self.to_heroes
        return self.to_all, *(each for each in self.to_heroes if each.at > self.to_all.at)
