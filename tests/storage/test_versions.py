import sqlite3
from contextlib import closing

import pytest

from manaquest.cards.errors import InputError
from manaquest.storage.versions import FILE_NAME, MIGRATIONS, open_store

NEXT = (
    *MIGRATIONS,
    ("CREATE TABLE later (n)", lambda db: db.execute("INSERT INTO later VALUES (1)")),
)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_migration_runs_once_and_keeps_what_was_stored(home):
    with closing(open_store(home)) as store:
        store.rows("INSERT INTO settings VALUES ('colour', 'red')")
    for _ in range(2):
        with closing(open_store(home, NEXT)) as store:
            assert store.rows("SELECT value, n FROM settings, later") == [("red", 1)]


def test_a_migration_that_fails_leaves_the_older_version_whole(home):
    open_store(home).close()
    with pytest.raises(sqlite3.OperationalError):
        open_store(home, (*NEXT, ("CREATE TABLE later (n)",)))
    with closing(open_store(home)) as store:
        assert store.rows("SELECT * FROM sqlite_master WHERE name = 'later'") == []


def test_a_store_from_a_newer_release_is_refused_untouched(home):
    open_store(home, NEXT).close()
    before = files(home)
    with pytest.raises(InputError, match="is from a newer Manaquest"):
        open_store(home)
    assert files(home) == before


def test_a_file_that_is_no_store_is_refused_untouched(home):
    (home / FILE_NAME).write_text("My shopping list\n" * 99)
    before = files(home)
    with pytest.raises(InputError, match=r"store\.sqlite3 cannot be used: the file is damaged"):
        open_store(home)
    assert files(home) == before


def test_an_inner_transaction_falls_with_the_outer_one(home):
    def write_and_fail(store):
        with store.transaction():
            with store.transaction() as db:
                db.execute("INSERT INTO settings VALUES ('colour', 'red')")
            raise KeyError

    with closing(open_store(home)) as store:
        with pytest.raises(KeyError):
            write_and_fail(store)
        assert store.rows("SELECT * FROM settings") == []
