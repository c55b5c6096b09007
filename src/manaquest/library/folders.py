"""Where Manaquest keeps things."""

import os
from pathlib import Path
from typing import Final

BUILT_IN_CONTENT: Final = Path(__file__).resolve().parent.parent / "content"


def data_folder() -> Path:
    """The folder of the user's cards, saves and own content. It may not exist yet."""
    if home := os.environ.get("MANAQUEST_HOME"):
        return Path(home).expanduser()
    import platformdirs  # Only here, since it costs start-up time.

    return platformdirs.user_data_path("manaquest", appauthor=False)
