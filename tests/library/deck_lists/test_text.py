import pytest

from manaquest.library.decks import read_deck_list

KRENKO = "Krenko, Mob Boss"


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("20 Mountain\n\n15 Shock", "20 Mountain | 15 Shock"),
        ("20 Mountain\n\n4 Shock\n\n2 Opt", "20 Mountain; 4 Shock; 2 Opt"),
        ("My deck\nby me\n\n20 Mountain\n\n4 Shock\n\n", "20 Mountain | 4 Shock"),
        ("My deck\n\n4 Shock", "4 Shock"),
        ("Deck\n60 Mountain\n\n4 Shock", "60 Mountain | 4 Shock"),
        ("About\nName Burn\n\nDeck\n4 Shock\n\nSideboard\n2 Opt", "4 Shock | 2 Opt"),
        ("Mazo\n4 Shock\n\nBanquillo\n2 Opt", "4 Shock | 2 Opt"),
        ("Companion\n1 Opt\n\nDeck\n4 Shock", "4 Shock | 1 Opt"),
        ("24 LANDS\n24 Mountain\n4 INSTANTS and SORC.\n4 Shock", "24 Mountain; 4 Shock"),
        ("4 Shock\n60 Cards\n\nSideboard: 2 cards\n2 Opt\nTotal: 62", "4 Shock | 2 Opt"),
        ("[deck=Burn]\n4 Shock\n[/deck]", "4 Shock"),
        ("## Lands (9)\n9 Island\n\n## Sideboard\n### Instants\n2 Opt", "9 Island | 2 Opt"),
        ("4 Shock\n\nSideboard\nInstants\n2 Opt\nLands\n1 Island", "4 Shock | 2 Opt; 1 Island"),
        ("4 Shock\nSideboard\n2 Opt\n\n// Against elves\n1 Duress", "4 Shock | 2 Opt; 1 Duress"),
        ("Format: Modern\nhttps://example.com/d/1\n4 Shock", "4 Shock"),
        ("Name\nShock\nOpt", "1 Shock; 1 Opt"),
        ("My first cube\n\nShock\nOpt", "1 Shock; 1 Opt"),
        ("White (1)\nPacifism\n\nBlue:\nOpt", "1 Pacifism; 1 Opt"),
        ("White\nPacifism\n\nMulticolor\nTerminate", "1 Pacifism; 1 Terminate"),
        ("Shock; Opt; Duress", "1 Shock; 1 Opt; 1 Duress"),
        ("4 Shock, 1 Krenko, Mob Boss, 20 Mountain", f"4 Shock; 1 {KRENKO}; 20 Mountain"),
        ("4\nShock\n2\nOpt", "4 Shock; 2 Opt"),
        ("4 Shock\nSB 1 Duress\n2 Opt (sideboard)", "4 Shock | 1 Duress; 2 Opt"),
        ("4 Shock\n\nShared via some app", "4 Shock"),
        ("# card, count\n4 Shock\n2 Opt", "4 Shock; 2 Opt"),
        (f"[Ramp]\n1 Sol Ring\n[Commander]\n1 {KRENKO}", f"1 Sol Ring |  | 1 {KRENKO}"),
        ("Burn\n4 Shock", "4 Shock"),
        ("Splinter Twin\n\n4 Splinter Twin\n56 Island", "4 Splinter Twin; 56 Island"),
        ("Opt\n4 Shock", "1 Opt; 4 Shock"),
        ("Shok\n4 Shock", "1 Shok?; 4 Shock"),
        ("4 Shock\nNo Such Thing\n2 Opt", "4 Shock; 1 No Such Thing?; 2 Opt"),
        (
            f"Commander\n1 {KRENKO}\n1 Opt\n1 Shock\n1 Duress",
            f"1 Opt; 1 Shock; 1 Duress |  | 1 {KRENKO}",
        ),
        (f"// Commander\n1 {KRENKO}\n// Ramp\n1 Sol Ring", f"1 Sol Ring |  | 1 {KRENKO}"),
        (f"Commander: {KRENKO}\n1 Opt", f"1 Opt |  | 1 {KRENKO}"),
        (f"1x {KRENKO} *CMDR*\n1x Opt", f"1 Opt |  | 1 {KRENKO}"),
        (f"99 Mountain\n\n1 {KRENKO}", f"99 Mountain |  | 1 {KRENKO}"),
        (f"60 Mountain\n\n1 {KRENKO}", f"60 Mountain | 1 {KRENKO}"),
        (f"99 Mountain\n\nSIDEBOARD:\n2 Opt\n\n1 {KRENKO}", f"99 Mountain | 2 Opt | 1 {KRENKO}"),
    ],
)
def test_headings_titles_and_gaps(read, text, cards):
    assert read(text) == cards


def test_archidekt_with_its_categories_as_headings(read):
    parts = {
        "Burn": "4x Shock",
        "Commander": f"1x {KRENKO}",
        "Maybeboard": "1x Opt",
        "Ramp": "1x Sol Ring",
        "Sacrifice": "1x Goblin Bombardment",
        "Sideboard": "1x Duress",
        "Tokens": "1x Dragon Fodder",
    }
    main = "4 Shock; 1 Sol Ring; 1 Goblin Bombardment; 1 Dragon Fodder"
    text = "\n\n".join(f"{heading}\n{cards}" for heading, cards in parts.items())
    assert read(text) == f"{main} | 1 Duress | 1 {KRENKO}"


def test_archidekt_with_its_categories_as_tags(read):
    text = """4x Shock (m19) 156 [Burn,Tokens]
1x Opt (xln) 65 [Maybeboard{noDeck}{noPrice},Draw]
1x Sol Ring (c21) 263 [Cut{noDeck}]
2x Duress (m19) 94 [Sideboard] ^Have,#37d67a^"""
    assert read(text) == "4 Shock | 2 Duress"


def test_magic_workstation(read):
    text = """// Deck file for Magic Workstation (http://www.magicworkstation.com)
// NAME : Fire
// Lands
    20 [UNH] Mountain
// Spells
    4 [AP] Fire/Ice
// Sideboard
SB:  2 [] Opt"""
    assert read(text) == "20 Mountain; 4 Fire // Ice | 2 Opt"


def test_what_was_assumed_is_said(real_library):
    listed = read_deck_list(real_library, "My deck\n\n20 Mountain\n\n4 Shock\nMaybeboard\n1 Opt")
    assert listed.title == "My deck"
    assert listed.notes == [
        'line 1: "My deck" is taken as a title.',
        "line 7: a maybeboard or tokens are left out.",
    ]
