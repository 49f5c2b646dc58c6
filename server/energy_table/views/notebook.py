"""The notebook, which every seat may read whole."""

from energy_protocol.notebook import NotebookPage
from energy_protocol.texts import Text
from energy_table.rules.model.notebook import Page


def revisions(notebook: dict[str, Page]) -> dict[str, int]:
    return {id_: page.revision for id_, page in notebook.items()}


def text_of(page: Page) -> Text[NotebookPage]:
    content = NotebookPage(
        name=page.name, text=page.text, by=page.by, time=page.time, binned=page.binned, erased=list(page.erased)
    )
    return {"revision": page.revision, "content": content}
