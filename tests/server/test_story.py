"""The story's texts and pictures, through the routes and a campaign's file."""

from tests.pictures import picture
from tests.remote import Remote

LONGEST = "é" * 20_000


def test_a_story_with_the_longest_texts_moves_to_another_table_with_its_stage(server):
    table = Remote(server)
    backdrop = table.request("POST", "images?purpose=picture", content=picture(16, 8)).json()["image"]
    saga = table.do("save_scenario", content={"name": "Saga", "notes": LONGEST})["scenario"]
    vidal = table.do("save_person", content={"name": "Vidal", "notes": LONGEST})["person"]
    scene = {"kind": "scene", "name": "Lab", "backdrop": backdrop, "text": LONGEST, "people": [vidal]}
    lab = table.do("save_item", content=scene)["item"]
    refusal = table.send("save_item", item=lab, content=scene | {"notes": LONGEST + "!"})
    assert refusal["details"]["field"].endswith("notes")
    table.do("stage_scene", item=lab)
    parts = {"scenarios": saga, "people": vidal, "outline": lab}

    def pages():
        return [table.texts(kind, parts.values()) for kind in parts]

    story, read = table.view()["story"], pages()
    assert [list(each) for each in read] == [[saga], [vidal], [lab]]
    assert table.request("GET", "texts/people", params={"id": [vidal] * 51}).json()["details"]["field"] == "id"

    table.sit_at(table.http.post("/api/tables/import", content=table.request("GET", "export").content).json())
    assert (table.view()["story"], pages()) == (story, read)
    player = table.join("Tom")
    assert table.request("GET", f"images/{backdrop}", player).is_success
    table.do("clear_stage")
    assert table.request("GET", f"images/{backdrop}", player).status_code == 404
