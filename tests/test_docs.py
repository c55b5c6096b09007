"""The manual's examples work, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def found(pattern):
    for page in PAGES:
        for place, text in enumerate(re.findall(pattern, page.read_text("utf-8"), re.DOTALL)):
            yield pytest.param(page, text, id=f"{page.name}-{place}")


@pytest.mark.parametrize(("page", "example"), list(found(r"```toml\n(kind = .*?)```")))
def test_a_content_example_is_sound(cli, tmp_path, page, example):
    path = tmp_path / "example.toml"
    path.write_text(example, "utf-8")
    assert cli("check", path) == (0, f"{path} is sound.\n", "")


def test_links_lead_to_files():
    links = [each.values for each in found(r"\]\((?!https?:|#)([^)#]+)")]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []


def test_links_lead_to_headings():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text("utf-8").lower(), re.MULTILINE)
        return [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]

    links = [each.values for each in found(r"\]\(([\w./-]*)#([^)]+)\)")]
    assert links
    for page, (file, anchor) in links:
        assert anchor in anchors(page.parent / file if file else page), page.name


def test_the_page_of_commands_names_every_one(cli):
    def commands(*words):
        shown = cli(*words, "--help")[1].partition("Commands:")[2]
        return re.findall(r"^  ([a-z]+) ", shown, re.MULTILINE)

    every = [f"{top} {sub}".strip() for top in commands() for sub in commands(top) or [""]]
    page = (ROOT / "docs/commands.md").read_text("utf-8")
    assert "pack import" in every
    assert [each for each in every if f"`{each}`" not in page] == []
