"""Printed pages, measured in Chromium, and the button that makes them."""

import re

import pytest
from playwright.sync_api import expect

from manaquest.formats.catalogue import format_names, offering
from tests.browser.player import DESKTOP, PHONE
from tests.support.printouts import AWKWARD

MM = 96 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}

SPILLS = """() => [...document.querySelectorAll('.card, .frame, .bar, .text, .foot, .page')]
    .filter(box => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
    .map(box => box.className + ': ' + box.closest('.card, .page').innerText.slice(0, 40))"""
BOXES = """all => all.map(one => one.getBoundingClientRect())
    .map(box => [box.left, box.top, box.width, box.height])"""


@pytest.fixture
def printed(browser, cli, tmp_path):
    """Opens what the command wrote, as it is laid out for paper."""
    pages, faults = [], []

    def open_page(*args, script=True):
        path = tmp_path / f"{len(pages)}.html"
        assert cli("print", *args, "--output", path).code == 0
        pages.append(page := browser.new_page())
        page.on("request", lambda sent: sent.url.startswith("http") and faults.append(sent.url))
        if script:
            page.on("console", lambda message: faults.append(message.text))
        else:
            path.write_text(
                re.sub("<script>.*</script>", "", path.read_text("utf-8"), flags=re.DOTALL)
            )
        page.goto(path.as_uri())
        page.evaluate("Promise.all([...document.fonts].map(font => font.load())).then(() => 0)")
        expect(page.locator("button")).to_be_visible(visible=script)
        page.emulate_media(media="print")
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert faults == []


def pdf_pages(page):
    """The size of each, in mm."""
    sizes = re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", page.pdf(prefer_css_page_size=True))
    return [tuple(float(points) * 25.4 / 72 for points in size) for size in sizes]


@pytest.mark.parametrize(("paper", "style"), [("a4", ()), ("letter", ("--ink-saving",))])
def test_cards_are_63_by_88_mm_between_their_marks_nine_to_a_page(printed, paper, style):
    page = printed("standard", "wilds", "--only", "cards", "--paper", paper, *style)
    cards = page.locator(".card").evaluate_all(BOXES)
    assert 9 < len(cards) <= 27
    for _, _, width, height in cards:
        assert (width / MM, height / MM) == pytest.approx((63, 88), abs=0.05)
    (left, top, width, height), *_ = page.locator(".marks path").evaluate_all(BOXES)
    assert ((cards[0][0] - left) / MM, (cards[0][1] - top) / MM) == pytest.approx((5, 4.5), abs=0.2)
    assert (width / MM, height / MM) == pytest.approx((3 * 63 + 10, 3 * 88 + 9), abs=0.2)
    assert top > 0
    assert (top + height) / MM < PAPERS[paper][1]
    assert pdf_pages(page) == [pytest.approx(PAPERS[paper], abs=0.5)] * -(-len(cards) // 9)
    assert page.evaluate(SPILLS) == []


def test_ink_saving_fills_no_part_of_a_card(printed):
    fills = """() => [...new Set([...document.querySelectorAll('.card, .card *')].map(
        one => getComputedStyle(one)).flatMap(s => [s.backgroundColor, s.backgroundImage]))]"""
    blank = {"none", "rgba(0, 0, 0, 0)", "rgb(255, 255, 255)", "color(srgb 1 1 1)"}
    assert (
        set(printed("the-ember-idol", "--only", "cards", "--ink-saving").evaluate(fills)) <= blank
    )


def test_each_summary_of_the_rules_fills_one_page_of_the_shorter_paper(printed):
    names = [name for name in format_names() if offering(name).summary]
    assert len(names) >= 5
    assert len(pdf_pages(printed(*names, "--paper", "letter"))) == len(names)


def test_built_in_text_fits_even_where_no_script_runs(printed):
    page = printed("the-hollow-crown", "the-drowned-archive", "loot-gold", script=False)
    assert page.locator(".card").count() > 100
    assert page.evaluate(SPILLS) == []


def test_awkward_text_fits_in_type_that_can_be_read(printed, tmp_path):
    (tmp_path / "awkward.toml").write_text(AWKWARD, "utf-8")
    page = printed(tmp_path / "awkward.toml")
    assert page.evaluate(SPILLS) == []
    pixels = "all => all.map(one => parseFloat(getComputedStyle(one).fontSize))"
    assert min(page.locator(".text").evaluate_all(pixels)) * 72 / 96 >= 5
    assert page.title().startswith("A title")


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_raid_is_printed_from_its_set_up_page(sit, screen):
    player = sit(screen)
    page = player.page
    page.goto(f"{player.server}#/new/raid")
    player.press("Print")
    dialog = page.get_by_role("dialog", name="Print Emberdeep")
    dialog.get_by_role("spinbutton", name="Players").fill("7")
    page.keyboard.press("Enter")
    player.click(dialog.get_by_text("A4"))
    player.click(dialog.get_by_text("The rules in short"))
    link = dialog.get_by_role("link", name="Open to print")
    expect(link).to_have_attribute("aria-disabled", "false")
    player.check_screen()

    with page.context.expect_page() as opened:
        player.click(link)
    sheets = opened.value
    expect(sheets.get_by_role("button", name="Print")).to_be_visible()
    expect(sheets.locator(".card").first).to_contain_text("For 7 raiders")
    expect(sheets.locator("html")).to_have_attribute("data-paper", "a4")
    assert sheets.locator(".summary").count() == 0
    assert sheets.locator(".card").evaluate_all(BOXES)[0][2] / MM == pytest.approx(63, abs=0.05)
    with page.expect_download() as saved:
        player.click(dialog.get_by_role("link", name="Save as a file"))
    assert saved.value.suggested_filename == "Emberdeep.html"
    assert "For 7 raiders" in saved.value.path().read_text("utf-8")
