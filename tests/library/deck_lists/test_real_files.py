import csv

from manaquest.library.decks import read_deck_list

PARTS = ("main", "sideboard", "commander")


def test_every_real_file_gives_its_expected_counts(real_library, shared):
    with (shared / "decks/EXPECTED.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    assert len(rows) > 50
    wrong, cards, unknown = {}, 0, 0
    for row in rows:
        listed = read_deck_list(real_library, (shared / "decks" / row["file"]).read_bytes())
        sizes = [sum(line.copies for line in getattr(listed, part)) for part in PARTS]
        main, sideboard, commanders = expected = [int(row[part]) for part in PARTS]
        unmarked = main + sideboard == 100 and sideboard in (1, 2) and not commanders
        if sizes != expected and not (unmarked and sizes == [main, 0, sideboard]):
            wrong[row["file"]] = sizes
        if not row["file"].endswith("collection.csv"):  # These hold tokens and wildcards.
            cards, unknown = cards + len(listed.lines), unknown + len(listed.unknown)
    assert wrong == {}
    assert unknown < cards / 100
