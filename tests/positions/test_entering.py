"""Stories of what happens as permanents enter, and of things that happen at once."""

from tests.support.story import Side, card, creature, duel

BEAR = creature("Bear", "2/2", kind="Bear")
SCALES = card(
    "Scales",
    "Enchantment",
    "If one or more +1/+1 counters would be put on a creature you control, that many plus one "
    "+1/+1 counters are put on it instead.",
)
PATRON = creature(
    "Patron", "1/1", "Each other Bear you control enters with an additional +1/+1 counter on it."
)


def test_counters_from_several_sources_enter_as_one_lot():
    cub = creature("Cub", "0/0", "Cub enters with two +1/+1 counters on it.", kind="Bear")
    game = duel(Side([SCALES, PATRON], [cub]), Side()).cast("Cub").resolve()
    assert game["Cub"].counters == {"+1/+1": 4}


def test_a_permanent_enters_as_what_it_will_be_on_the_battlefield():
    fur = card(
        "Fur", "Enchantment", "Creatures you control are Bears in addition to their other types."
    )
    game = duel(Side([PATRON, fur], [creature("Elk", "1/1")]), Side()).cast("Elk").resolve()
    assert game.size("Elk") == (2, 2)


def test_a_land_that_will_have_no_abilities_does_not_enter_tapped():
    moon = card("Moon", "Enchantment", "Nonbasic lands are Mountains.")
    bog = card("Bog", "Land", "Bog enters tapped.\n{T}: Add {B}.")
    assert duel(Side([], [bog]), Side()).play("Bog")["Bog"].tapped
    assert not duel(Side([moon], [bog]), Side()).play("Bog")["Bog"].tapped


def test_what_each_player_puts_onto_the_battlefield_enters_together():
    gift = card(
        "Gift",
        "Sorcery",
        "Each player may put a creature card from their hand onto the battlefield.",
    )
    warden = creature("Warden", "1/1", "Whenever another creature enters, you gain 1 life.")
    game = duel(Side(hand=[gift, BEAR]), Side(hand=[warden]))
    assert game.cast("Gift").resolve().say(True).say(True).resolve().life(1) == 21


def test_damage_that_is_dealt_at_once_is_one_loss_of_life():
    martyr = creature("Martyr", "0/9", "Whenever you lose life, put a +1/+1 counter on Martyr.")
    game = duel(Side([BEAR, BEAR]), Side([martyr])).attack("Bear", "Bear").until("main2")
    assert (game.life(1), game.size("Martyr")) == (16, (1, 10))


def test_of_two_world_permanents_the_newer_stays():
    old, new = (card(name, "World Enchantment") for name in ("Old", "New"))
    game = duel(Side(hand=[new]), Side([old])).cast("New").resolve()
    assert game.names("battlefield") == ["New"]


def test_a_permanent_that_cannot_have_counters_enters_with_none():
    kite = creature("Kite", "2/1", "Kite can't have counters put on it.", kind="Bear")
    assert duel(Side([PATRON], [kite]), Side()).cast("Kite").resolve().size("Kite") == (2, 1)


def test_to_a_permanent_the_spell_that_it_was_is_not_another_spell():
    text = "Giant enters with two -1/-1 counters on it unless you've cast another spell this turn."
    game = duel(Side(hand=[creature("Giant", "4/4", text)] * 2), Side())
    game.cast("Giant").resolve().cast("Giant").resolve()
    assert [each.chars.power for each in game.all("Giant")] == [2, 4]


def test_the_citys_blessing_comes_in_the_middle_of_a_resolution():
    text = (
        "Ascend\nAt the beginning of your end step, create a 1/1 white Cat creature token. Then "
        "if you have the city's blessing, you gain 5 life."
    )
    game = duel(Side([creature("Ocelot", "1/1", text), *["Mountain"] * 8]), Side())
    assert game.until("end").resolve().life(0) == 25


def test_cards_drawn_in_place_of_a_draw_are_drawn_this_way():
    mirror = card("Mirror", "Enchantment", "If you would draw a card, draw two cards instead.")
    dig = card("Dig", "Instant", "Draw two cards. You gain 1 life for each card drawn this way.")
    assert duel(Side([mirror], [dig]), Side()).cast("Dig").resolve().life(0) == 24
