import pytest

from manaquest.library.library import Library


@pytest.fixture
def library():
    return Library()
