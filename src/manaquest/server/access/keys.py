"""Unguessable keys: the host's, each seat's, and each invitation's."""

import os
import secrets
from pathlib import Path
from typing import Final

from manaquest.cards.errors import InputError

HOST_KEY_FILE: Final = "host.key"


def new_key() -> str:
    """128 random bits, safe in a URL."""
    return secrets.token_urlsafe(16)


def same_key(given: str, known: str) -> bool:
    """Takes as long wherever they differ. Nothing matches an empty key."""
    return bool(known) and secrets.compare_digest(given.encode(errors="replace"), known.encode())


def host_key(folder: Path) -> str:
    """It lasts until its file is deleted, so that the host's browsers outlive a restart."""
    path = folder / HOST_KEY_FILE
    try:
        key = path.read_text("ascii", "ignore").strip() if path.exists() else ""
        if len(key) < len(new_key()):
            key = new_key()
            with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                print(key, file=file)
    except OSError as error:
        raise InputError(f"{path} cannot be used: {error.strerror}.") from error
    return key
