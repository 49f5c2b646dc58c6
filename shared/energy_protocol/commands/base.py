from energy_protocol.base import Id, Model


class Command(Model):
    id: Id | None = None
    """Required when sent; left out of commands inside `answer_many` and `preview`."""

    type: str


class GmCommand(Command):
    """Refused as `forbidden` from a player."""


class OwnerCommand(GmCommand):
    """Refused from a co-GM too."""


class ActorCommand(Command):
    """Sent for one combatant, by the seat that plays it or by the GM."""

    actor: Id


class CharacterCommand(Command):
    """Sent for one character, by the seat that plays it or by the GM."""

    character: Id
