"""The manual's links lead somewhere, and each French page has an English twin and French typography."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
FRENCH = [ROOT / "README.fr.md", *sorted(ROOT.glob("docs/fr/*.md"))]


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def without_examples(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def prose(page):
    return re.sub(r"`[^`]*`", "code", without_examples(page))


def anchors(page):
    """GitHub makes an anchor from a heading's letters, digits, hyphens and spaces."""
    headings = re.findall(r"^#+ (.*)", without_examples(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = unquote(link).partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def twin(page, label):
    link = re.search(rf"\[{label}\]\((.*?)\)", prose(page))
    assert link, f"{name_of(page)} has no link “{label}”."
    return (page.parent / link[1]).resolve()


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_and_anchor_resolves(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page))
    assert [link for link in links if not resolves(page, link)] == []


@pytest.mark.parametrize("page", FRENCH, ids=name_of)
def test_a_french_page_and_its_twin_link_to_each_other(page):
    assert twin(twin(page, "In English"), "En français") == page.resolve()


@pytest.mark.parametrize("page", FRENCH, ids=name_of)
def test_french_has_its_no_break_spaces_and_curly_apostrophes(page):
    assert re.findall(r".{0,20}(?:[\w ][:;?!»](?![\[/])|« |').{0,20}", prose(page)) == []
