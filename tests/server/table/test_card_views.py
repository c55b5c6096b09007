from manaquest.cards.card import Card, Face
from manaquest.library.entries import Entry
from manaquest.server.routes.pictures import picture_of
from manaquest.server.table.card_views import printed_view
from tests.server.table.party import ANN, BOB
from tests.support.story import Side, card, creature

PUP = Face("Pup", "Creature - Wolf", "{G}", "Trample (It can deal excess damage.)", "1", "1")
HOWLER = Face("Howler", "Creature - Wolf", "", "Hum loudly. (Any tune will do.)", "*", "1+*")
WEREWOLF = Card("Pup // Howler", (PUP, HOWLER), "transform")


def test_a_card_shows_its_other_face_and_reminders_only_for_unread_text():
    front = printed_view(WEREWOLF)
    (back,) = front.other_faces
    assert (front.text, front.colors, front.keywords[0].name) == ("Trample", "G", "Trample")
    assert (back.text, back.starred) == (HOWLER.text, "*/1+*")
    assert "Hum loudly." in back.unread


def test_each_mode_has_a_line_and_a_land_the_colours_that_it_makes():
    modes = "Choose one —\n• Draw a card.\n• You gain 2 life."
    assert printed_view(card("Charm", "Instant", modes)).text == modes
    assert printed_view(card("Ford", "Land", "{T}: Add {U} or {G}.")).colors == "UG"


def test_a_permanent_shows_what_has_changed(scene):
    text = "Creatures you control get +1/+0 and have flying."
    ann = scene(Side([creature("Bear", "2/2"), card("Wind", "Enchantment", text)]), Side())["ann"]
    bear = ann.view.cards[ann.id_of("Bear")]
    assert (bear.power, bear.printed_power, bear.notes) == (3, 2, ("Has gained: Flying",))
    assert bear.keywords[0].explanation


def test_only_its_controller_sees_what_a_face_down_creature_is(scene):
    side = Side(["Mountain"] * 3, [creature("Lurker", "5/5", "Morph {9}", "{9}")])
    ann, bob = scene(side, Side(), members=(ANN, BOB)).guests.values()
    ann.play("Lurker")
    id = bob.id_of("Face-down card")
    assert [face.name for face in ann.view.cards[id].other_faces] == ["Lurker"]
    assert b"Lurker" not in b"".join(bob.received)


def test_each_side_has_its_own_picture_and_only_from_scryfall():
    class Shelf:
        pictures = ("https://cards.scryfall.io/front.jpg", "https://cards.scryfall.io/back.jpg")

        def find(self, name):
            return WEREWOLF if name in WEREWOLF.name else None

        def entry_of(self, card):
            return Entry(card, pictures=self.pictures)

    library = Shelf()
    assert [picture_of(library, n) for n in ("Pup", "Howler", "Elk")] == [*Shelf.pictures, ""]
    library.pictures = ("https://example.com/front.jpg",)
    assert picture_of(library, "Pup") == ""
