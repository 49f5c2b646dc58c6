"""The notebook's pages, as they are read. A view has only each page's `revision`."""

from typing_extensions import TypedDict


class NotebookPage(TypedDict):
    """`by` last wrote in it, at `time`, and is null for the GM. `erased` holds what edits took out, newest first."""

    name: str
    text: str
    by: str | None
    time: float
    binned: bool
    erased: list[str]
