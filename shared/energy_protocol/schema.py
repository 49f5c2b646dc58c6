"""`python -m energy_protocol.schema` prints the whole contract as one JSON Schema."""

import json
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema
from typing_extensions import TypedDict

from energy_protocol import exploring, handouts, operating, routes, studies, texts
from energy_protocol.adventures import Adventure, AdventureAdded
from energy_protocol.commands import AnyCommand, PricedCommand, SheetCommand
from energy_protocol.frames import AskPreview, Hello, Ping, PointAt, ServerFrame
from energy_protocol.refusals import Reason
from energy_protocol.sheet import SheetCheck


class Contract(TypedDict):
    command: AnyCommand
    priced_command: PricedCommand
    sheet_command: SheetCommand
    client_frame: Hello | Ping | PointAt | AskPreview
    server_frame: ServerFrame
    body: routes.NewTable | routes.NewSeat | routes.AskReturn | routes.WithInvite
    grant: routes.TableGrant | routes.ReturnGrant | routes.SeatGrant | routes.ReturnStatus
    answer: routes.ServerInfo | routes.Door | routes.Invitation | routes.JournalPage | routes.Uploaded | SheetCheck
    phrase: routes.AskPhrase | routes.PhraseAtDoor | routes.OwnPhrase | routes.PhraseGrant
    contents: texts.Contents
    handout: handouts.FoundHandouts
    tiles: exploring.AskTiles | exploring.Tiles
    queue: routes.QueuePlace
    adventure: Adventure | AdventureAdded
    study: (
        studies.RehearsalLine
        | studies.Replay
        | studies.PastEncounters
        | studies.RewindLosses
        | studies.Suggestion
        | studies.AskRehearsalReplay
    )
    balances: studies.AskBalances | studies.Balances
    tuning: studies.AskTuning | studies.TuningLine
    operating: operating.Share | operating.SharingStatus | operating.StoredTables | operating.Restored
    reason: Reason


class _ForTypeScript(GenerateJsonSchema):
    """This writes plain field types, and tuples in the older form that the TypeScript generator reads."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        made = super().tuple_schema(schema)
        if "prefixItems" in made:
            made["items"] = made.pop("prefixItems")
            return made
        return {"type": "array", "items": made["items"]}

    def enum_schema(self, schema: core_schema.EnumSchema) -> JsonSchemaValue:
        return {"title": schema["cls"].__name__, "enum": [member.name.lower() for member in schema["members"]]}


if __name__ == "__main__":
    print(json.dumps(TypeAdapter(Contract).json_schema(schema_generator=_ForTypeScript), indent=1))
