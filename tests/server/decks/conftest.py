import pytest

from tests.support.decklists import stock


@pytest.fixture
def stocked(site):
    stock(site.library)
