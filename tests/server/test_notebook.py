"""The notebook through undo, the roles and a campaign's file."""

import json

from energy_protocol.commands.notebook import MAX_PAGE_LENGTH
from tests.remote import Remote

LONG = "é" * MAX_PAGE_LENGTH


def read(table, page, seat=None):
    ((id_, text),) = table.texts("notebook", [page, "gone"], seat).items()
    assert (id_, text["revision"]) == (page, table.view(seat)["notebook"][page])
    return text["content"]


def test_a_page_outlasts_an_undo_and_an_export_and_a_spectator_only_reads_it(server):
    table = Remote(server)
    tom = table.hero("Volta", (5, 4, 5), player="Tom")
    table.do("give_stress", character=table.characters["Volta"], amount=1)
    page = table.do("write_page", tom, name="Leads", text=LONG)["page"]
    table.do("undo")
    screen = table.request("POST", "screen").json()
    written = read(table, page, screen)
    assert (written["text"], written["by"], table.view(screen)["notebook"]) == (LONG, "Tom", {page: 1})
    assert table.send("write_page", screen, page=page, text="")["code"] == "forbidden"

    file = table.get("export")
    table.sit_at(table.http.post("/api/tables/import", content=json.dumps(file)).raise_for_status().json())
    assert read(table, page) == written
    for text in (f"{LONG}!", "\n" * 600):
        file["state"]["notebook"][page]["text"] = text
        refusal = table.http.post("/api/tables/import", content=json.dumps(file)).json()
        assert refusal["details"]["field"] == f"state.notebook.{page}.text"
