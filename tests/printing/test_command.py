"""`manaquest print`, read as its reader would: by the words on each part of the page."""

import re
from html import unescape

import pytest

from manaquest.formats.catalogue import offering
from manaquest.library.library import Library
from manaquest.printing.jobs import Options, job_for
from manaquest.printing.page import as_page
from manaquest.printing.subjects import Draft, Reading
from tests.support.printouts import LONG, MARKUP, card_file, relic


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


class Printed:
    def __init__(self, html):
        self.html = html
        self.cards = [words(card) for card in re.findall(r"<article.*?</article>", html, re.DOTALL)]
        pages = re.findall(r'class="page ([\w-]+)"(.*?)(?=class="page |</main>)', html, re.DOTALL)
        self.kinds = [kind for kind, _ in pages]
        self.parts = {kind: words(f"<{body}") for kind, body in reversed(pages)}

    def card(self, name):
        return next(card for card in self.cards if card.startswith(name))

    def copies(self, name):
        return sum(card.startswith(name) for card in self.cards)


@pytest.fixture
def printed(cli, tmp_path):
    def run(content, *args):
        if "\n" in content:
            (tmp_path / "own.toml").write_text(content, "utf-8")
            content = tmp_path / "own.toml"
        code, _, err = cli("print", content, *args, "--output", tmp_path / "out.html")
        assert (code, err) == (0, "")
        return Printed((tmp_path / "out.html").read_text("utf-8"))

    return run


def test_all_built_in_content_prints_every_card_that_it_defines():
    library = Library()
    for item in library.shelf:
        reading = Reading(library, Draft.of(item.path))
        job = job_for(library, [reading.subject(None, {})])
        names = {face.name for face, _ in job.faces}
        names |= {pull.card.front.name for shelf in job.pulls.values() for pull in shelf}
        assert names, item.id
        assert {card.front.name for card in reading.source.cards} <= names, item.id


def test_an_encounter_has_its_numbers_for_the_party_and_its_real_cards_are_pulled(printed):
    page = printed("goblins-and-dragons", "--players", 3, "--rule", "room_size=6")
    assert page.kinds == ["sheet", "pull-list", "summary", "cards"]
    assert "Party life 45 Cards in a room 6 Traps in the first room 2" in page.parts["sheet"]
    assert "Put in Hellkite Charger, face up, at the bottom." in page.parts["sheet"]
    assert "35 real cards" in page.parts["pull-list"]
    assert "3 Goblin Piker Encounter deck" in page.parts["pull-list"]
    assert len(page.cards) == 8
    assert "Lasts for the room" in page.card("Poisoned Blades")
    assert "Acts once" in page.card("War Drums")


def test_stand_ins_leave_only_basic_lands_to_pull(printed):
    page = printed("goblins-and-dragons", "--proxies")
    assert (len(page.cards), page.copies("Goblin Piker")) == (8 + 29, 3)
    assert "6 real cards to fetch from your collection. Lands 6 Mountain" in page.parts["pull-list"]


def test_a_listed_deck_is_printed_room_by_room_with_its_boss_in_place(printed):
    sheet = printed(
        'kind = "encounter"\norder = "listed"\nroom_size = 2\nboss = "Hellkite Charger"\n'
        'boss_depth = 1\ndeck = ["Goblin Piker", "Shock", "Mountain", "Lava Axe"]'
    ).parts["sheet"]
    assert "1 Goblin Piker, Shock 2 Mountain, Hellkite Charger 3 Lava Axe" in sheet


RAID = card_file(
    {"name": "Ogre", "type": "Boss", "text": "Pit 1", "power": 3, "toughness": 10},
    {
        "name": "Wyrm",
        "type": "Final Boss",
        "text": "Pit 2\nThis boss's power is not multiplied.\n"
        "This boss's HP are multiplied by twice the number of raiders.",
        "power": 5,
        "toughness": 7,
    },
    kind="raid",
    deck="20 Mountain",
)


@pytest.mark.parametrize(
    ("args", "ogre", "wyrm", "share"),
    [
        (("--players", 2), "3 / 10 HP", "5 / 14 HP", 10),
        (("--players", 5), "12 / 40 HP", "5 / 56 HP", 10),
        (("--players", 5, "--rule", "hp_percent=50"), "12 / 20 HP", "5 / 28 HP", 5),
    ],
)
def test_r7_a_boss_has_its_values_for_the_party(printed, args, ogre, wyrm, share):
    page = printed(RAID, *args)
    assert page.card("Ogre").endswith(ogre)
    assert page.card("Wyrm").endswith(wyrm)
    assert f"Removal takes {share} " in page.card("Ogre")


SCENARIO = """
kind = "scenario"
room_deck = ["2 Elbow", "Lair"]
loot = ["Greatsword"]
goal = [{ beat = "Troll" }]
rooms = [{ name = "Elbow", size = "large", doors = "adjacent" }]
modules = [{ name = "Lair", boss = "Troll", per_ally = ["Goblin Piker"], earliest = 2 }]
cards = [{ name = "Troll", type = "Creature - Troll", power = 4, toughness = 6 }]
"""


def test_a_scenario_has_rooms_with_doors_and_enemies_for_the_party(printed):
    page = printed(SCENARIO, "--players", 3)
    assert page.html.count('aria-label="Doors: top, right"') == page.copies("Elbow") == 2
    assert page.html.count('aria-label="Doors: top, right, bottom, left"') == 1
    assert "3 Moves to cross; holds 36 creatures" in page.card("Elbow")
    assert "Enemies: Troll, 2 × Goblin Piker Comes with room 2 or later" in page.card("Lair")
    assert page.card("Troll").endswith("4/6/6")
    assert "To win Beat Troll." in page.parts["sheet"]
    assert "2 Goblin Piker Enemies" in page.parts["pull-list"]


def test_c15_each_player_could_buy_any_hero(printed):
    cube = card_file(relic("Idol", ""), kind="cube", main="9 Shock", title="Small").replace(
        "\n[[", 'heroes = [{ card = "Idol", price = 12 }]\n[[', 1
    )
    page = printed(cube, "--players", 3)
    assert page.copies("Idol") == 3
    assert "Hero: costs 12 gold" in page.card("Idol")
    assert "It is 243 short" in page.parts["sheet"]


def test_a_campaign_prints_no_trap_twice_and_has_a_sheet_for_each_stage(printed):
    page = printed(
        'kind = "campaign"\nclasses = ["paladin"]\n'
        '[[stages]]\nencounter = "goblins-and-dragons"\n'
        '[[stages]]\nid = "again"\nencounter = "goblins-and-dragons"\nloot.cards = ["Shock"]'
    )
    assert page.kinds.count("sheet") == 3
    assert page.copies("War Drums") == 1
    assert "3 Shock Goblins and Dragons: 1; Prizes: 2" in page.parts["pull-list"]


def test_a_design_with_a_real_cards_name_is_printed(printed):
    assert printed(card_file(relic("Shock", "Hexproof"))).kinds == ["cards"]


def test_only_the_built_in_files_of_real_cards_are_taken_for_real(real_cards):
    library = Library()
    assert {e.name for e in library if library.is_real(e)} == {e.name for e in library} & {
        *real_cards
    }


def test_an_imported_card_is_pulled_from_any_deck_list(real_library):
    reading = Reading(real_library, Draft("4 Llanowar Elves\n1 Fire // Ice", "list"))
    job = job_for(real_library, [reading.subject(None, {})])
    assert {shelf: pulls[0].copies for shelf, pulls in job.pulls.items()} == {
        "Green": 4,
        "Multicoloured": 1,
    }


def test_text_too_long_for_a_card_goes_on_to_the_next_and_none_is_lost(printed):
    page = printed(card_file(relic("Tome", "\n".join(f"{LONG} ({n})" for n in range(30)))))
    assert [card[:13] for card in page.cards] == [f"Tome ({n} of 3)" for n in (1, 2, 3)]
    assert re.findall(r"\((\d+)\)", " ".join(page.cards)) == [str(n) for n in range(30)]


def test_both_faces_are_on_the_card(printed):
    back = '[cards.second_face]\nname = "Wolf"\ntype = "Creature"\npower = 5\ntoughness = 4\n'
    page = printed(card_file(relic("Fang", "Hexproof", layout="transform")) + back)
    assert "Hexproof Transforms into: Wolf · Creature · 5/4" in page.card("Fang")


def test_users_text_stays_text(printed):
    encounter = card_file(
        relic(MARKUP, MARKUP), kind="encounter", title=MARKUP, blurb=MARKUP, scenes=[MARKUP]
    ).replace("\n[[", f"deck = ['Shock']\ntraps = [{{name = 'T', text = '{MARKUP}'}}]\n[[", 1)
    page = printed(encounter)
    assert (page.html.count("<script"), page.html.count("<img")) == (1, 0)
    assert page.parts["sheet"].count(MARKUP) == 4
    assert MARKUP in page.card("T ")


def test_several_contents_share_pages_and_a_format_is_its_rules(printed):
    assert printed("standard", "wilds", "raid", "--only", "rules").kinds == ["summary"] * 2
    assert printed("cards:fire-mage").copies("") < printed("fire-mage", "paladin").copies("")


def test_a_format_with_no_summary_prints_its_rulebook(monkeypatch):
    monkeypatch.setattr(type(offering("raid")), "summary", None)
    library = Library()
    job = job_for(library, [Reading(library, Draft(RAID, "pit")).subject(2, {})])
    assert "R20 The third elimination" in Printed(as_page(job, Options())).parts["summary"]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["emberdep"], 'Did you mean "emberdeep"?'),
        (["missing.toml"], "missing.toml"),
        (["emberdeep", "--players", 1], "2 to 41 players, the Dungeon Master among them"),
        (["the-marches", "--players", 3], "2 or 4 players, not 3"),
        (["paladin", "--rule", "life=3"], "has no house rules"),
        (["emberdeep", "--rule", "lief=3"], 'Did you mean "life"?'),
        (["paladin", "--only", "rules"], "It has: pull-list, cards."),
        (["paladin", "--paper", "a3"], "'a4', 'letter'"),
        (["paladin", "--output", "deck.pdf"], "call it deck.html"),
        (["paladin", "--output", "no/such/folder.html"], "Cannot write"),
    ],
)
def test_bad_input_is_named_and_spoils_no_file(cli, tmp_path, monkeypatch, args, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "out.html").write_text("kept")
    code, out, err = cli("print", "--output", "out.html", *args)
    assert (code, out) == (2, "")
    assert message in err
    assert (tmp_path / "out.html").read_text() == "kept"


def test_too_many_cards_are_refused(cli, tmp_path):
    deck = card_file(relic("Pebble", ""), kind="deck", main=["900 Pebble"] * 4)
    (tmp_path / "heap.toml").write_text(deck)
    assert "3,600 cards" in cli("print", tmp_path / "heap.toml", "-o", tmp_path / "a.html").err
