"""The services that publish card data."""

import os
from enum import StrEnum


class Service(StrEnum):
    MTGJSON = "mtgjson"
    SCRYFALL = "scryfall"

    @property
    def label(self) -> str:
        return "MTGJSON" if self is Service.MTGJSON else "Scryfall"

    @property
    def base_url(self) -> str:
        """MANAQUEST_MTGJSON_URL or MANAQUEST_SCRYFALL_URL names a mirror."""
        is_mtgjson = self is Service.MTGJSON
        usual = "https://mtgjson.com/api/v5" if is_mtgjson else "https://api.scryfall.com"
        return (os.environ.get(f"MANAQUEST_{self.name}_URL") or usual).rstrip("/")
