import pytest


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        ("1 Find/Finality", "1 Find // Finality"),
        ("1 Find // Finality", "1 Find // Finality"),
        ("1 Claim /// Fame (AKR) 229", "1 Claim // Fame"),
        ("1 Murderous Rider", "1 Murderous Rider // Swift End"),
        ("1 Murderous Rider // Swift End", "1 Murderous Rider // Swift End"),
        ("1 Shock (M19) 156 *F*", "1 Shock"),
        ("1x Shock [M19]", "1 Shock"),
        ("Shock x1", "1 Shock"),
        ("Shock", "1 Shock"),
        ("2 Jotun Owl Keeper", "2 Jötun Owl Keeper"),
        ("1 Ætherling", "1 Aetherling"),
        ("1 Accorder’s Shield", "1 Accorder's Shield"),
        ("4 Llanowar Elves (DAR) 168", "4 Llanowar Elves"),
        ("1996 World Champion", "1 1996 World Champion"),
        ("2 1996 World Champion", "2 1996 World Champion"),
        ("2 Circle of Protection: Red", "2 Circle of Protection: Red"),
        ("Borrowing 100,000 Arrows", "1 Borrowing 100,000 Arrows"),
        ("Spider-Man 2099 (SPM) 150", "1 Spider-Man 2099"),
        ("2 Xenagos, the Reveler", "2 Xenagos, the Reveler"),
        ("1 Fury, Who Is New", "1 Fury, Who Is New?"),
        ("1 Shock (M19) 156 [Commander{top}]", " |  | 1 Shock"),
        ("Shock (M19) *F* 156", "1 Shock"),
        ("Fire // Ice 2", "2 Fire // Ice"),
        ("1 Shock [SB]", "1 Shock"),
        ("2 JÃ¶tun Owl Keeper", "2 Jötun Owl Keeper"),
        ("1 Accorder&#39;s Shield", "1 Accorder's Shield"),
    ],
)
def test_names_that_trip_other_programs(read, line, cards):
    assert read(line) == cards


@pytest.mark.parametrize(
    "line",
    [
        "4X SHOCK",
        "4xShock",
        "x4 Shock",
        "4 × Shock",
        "4 - Shock",
        "4: Shock",
        "4.0 Shock",
        "Shock (4)",
        "Shock (x4)",
        "Shock: 4",
        "Shock\t4",
        "Shock (M19) x4",
        "1. 4 Shock",
        "4 [] Shock",
        "    4 [10E] Shock (2)",
        "4 [M19#156] Shock # burn",
        "4 [M19:156] Shock",
        "4 Shock+|M19|1",
        "4 Shock <showcase> [M19] (F)",
        "4x Shock (M19:156) *F* #burn",
        "4x Shock (m19) 156 *F* [Burn,Removal] ^Have,#37d67a^",
        "4 Shock (PLST) DDN-59 #!Card Advantage",
        "* 4x [Shock](https://example.com/card/shock/)",
        "4 [[Shock]]",
        "4 [card]Shock[/card]",
        "| 4 | Shock |",
        '"4","Shock","M19"',
        "4;Shock;M19;foil",
        "Shock\t4\tM19",
        ",4,Shock,,",
        "4 Shock - for their elves",
        "4 Shock {R}",
        "4 Shock $0.25",
        "4 Shock\t$0.25",
    ],
)
def test_what_programs_put_around_a_name(read, line):
    assert read(line) == "4 Shock"
