"""Cards and content from Python."""

import pytest

import manaquest as mq

OWN = 'kind = "cards"\n[[cards]]\nname = "Zzap"\ntype = "Instant"\ntext = "It hums."\n'


def test_a_file_that_is_added_to_the_data_folder_is_found_and_checked(home):
    with pytest.raises(mq.InputError, match='No card is called "Zzap"'):
        mq.load_card("Zzap")
    (home / "content").mkdir()
    (path := home / "content/mine.toml").write_text(OWN)
    assert mq.search_cards("o:hums t:instant") == [mq.load_card("zzap")]
    assert mq.Content(id="mine", title="mine", blurb="", path=path) in mq.list_content("cards")
    assert mq.check_file(str(path)) == [
        f'{path}, line 5: Zzap is assisted: "It hums." must be played by hand.'
    ]


def test_an_unknown_kind_is_answered_with_the_known_ones():
    with pytest.raises(mq.InputError, match='"raid"'):
        mq.list_content("raids")
