"""Downloads every real card, within the rules that each service publishes."""

import hashlib
import re
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Final

import httpx
import msgspec

from manaquest.cards.errors import InputError
from manaquest.library.card_data.importing import ImportReport, OnProgress, Progress, import_cards
from manaquest.library.card_data.services import Service
from manaquest.library.database import CardDatabase

_ATTEMPTS: Final = 3
_PAUSE_AFTER_429: Final = 30
_LONGEST_PAUSE: Final = 120
_KEEP_FOR: Final = 24 * 60 * 60
_LARGEST_DOWNLOAD: Final = 1_000_000_000


def sync_cards(
    database: CardDatabase,
    service: Service = Service.MTGJSON,
    on_progress: OnProgress | None = None,
    *,
    force: bool = False,
    sleep: Callable[[float], object] = time.sleep,
) -> ImportReport | None:
    """Download and import every card. It blocks, so a server runs it in a thread.

    None means that this service was synced within 24 hours, and so was not asked again.
    On any failure, an exception from `on_progress` too, the old cards stay as they were.
    """
    note = f"synced {service}"
    if not force and 0 <= time.time() - float(database.note(note) or 0) < _KEEP_FOR:
        return None
    headers = {"User-Agent": f"Manaquest/{version('manaquest')}", "Accept": "*/*"}
    with _scratch_file(database.path.parent) as path:
        try:
            with httpx.Client(headers=headers, follow_redirects=True, timeout=30) as client:
                fetcher = _Fetcher(client, path, on_progress or (lambda _: None), sleep)
                fetch = _from_mtgjson if service is Service.MTGJSON else _from_scryfall
                fetch(fetcher, service.base_url)
        except (_Failure, httpx.HTTPError, httpx.InvalidURL) as error:
            other = next(other for other in Service if other is not service)
            raise InputError(
                f"Cannot sync from {service.label}: {str(error).rstrip('.')}. No card was changed. "
                f"Try again later, or try `manaquest cards sync --source {other}`."
            ) from error
        notes = {note: str(time.time())}
        name = f"the download from {service.label}"
        return import_cards(database, path, on_progress, name=name, notes=notes)


@contextmanager
def _scratch_file(folder: Path) -> Iterator[Path]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="download-", dir=folder) as scratch:
            yield Path(scratch, "cards")
    except OSError as error:
        raise InputError(f"Cannot download into {folder}: {error.strerror or error}.") from error


class _Failure(Exception):
    """The message is the cause, as a clause. With a `pause`, it is worth trying again."""

    def __init__(self, cause: str, pause: int | None = None) -> None:
        super().__init__(cause)
        self.pause = pause


@dataclass
class _Fetcher:
    client: httpx.Client
    path: Path
    on_progress: OnProgress
    sleep: Callable[[float], object]

    def small(self, url: str) -> bytes:
        chunks: list[bytes] = []
        self._get(url, {}, lambda response: chunks.append(response.read()))
        return chunks[-1]

    def download(self, url: str, encoding: str) -> None:
        self._get(url, {"Accept-Encoding": encoding}, self._save)

    def _save(self, response: httpx.Response) -> None:
        """The bytes stay packed as they came: the reader unpacks them."""
        length = response.headers.get("Content-Length", "")
        total = int(length) if length.isdecimal() else None
        with self.path.open("wb") as file:
            for chunk in response.iter_raw():
                file.write(chunk)
                if file.tell() > _LARGEST_DOWNLOAD:
                    raise _Failure("the download is far larger than any card file")
                self.on_progress(Progress("downloading", file.tell(), total))

    def _get(
        self, url: str, headers: dict[str, str], use: Callable[[httpx.Response], None]
    ) -> None:
        for attempt in range(1, _ATTEMPTS + 1):
            try:
                self._get_once(url, headers, use)
                return
            except _Failure as failure:
                if failure.pause is None or attempt == _ATTEMPTS:
                    raise
                for waited in range(failure.pause):
                    self.on_progress(Progress("waiting", waited, failure.pause))
                    self.sleep(1)

    def _get_once(
        self, url: str, headers: dict[str, str], use: Callable[[httpx.Response], None]
    ) -> None:
        try:
            with self.client.stream("GET", url, headers=headers) as response:
                _check_status(response)
                use(response)
        except (httpx.RemoteProtocolError, httpx.ReadError, httpx.ReadTimeout) as error:
            raise _Failure("the download was cut off", pause=1) from error
        except httpx.TransportError as error:
            raise _Failure(f"{url} cannot be reached ({error})") from error


def _check_status(response: httpx.Response) -> None:
    answer = f"{response.url} answered {response.status_code} {response.reason_phrase}"
    if response.status_code == httpx.codes.TOO_MANY_REQUESTS:
        asked = response.headers.get("Retry-After", "")
        pause = int(asked) if asked.isdecimal() else _PAUSE_AFTER_429
        raise _Failure(answer, pause if pause <= _LONGEST_PAUSE else None)
    if not response.is_success:
        raise _Failure(answer, pause=2 if response.is_server_error else None)


def _from_mtgjson(fetcher: _Fetcher, base_url: str) -> None:
    url = f"{base_url}/AtomicCards.json.gz"
    checksum = re.search(rb"\b[0-9a-f]{64}\b", fetcher.small(f"{url}.sha256").lower())
    if not checksum:
        raise _Failure(f"{url}.sha256 holds no checksum")
    fetcher.download(url, encoding="identity")
    with fetcher.path.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != checksum[0].decode():
            raise _Failure("the download does not match its checksum")


class _BulkFile(msgspec.Struct):
    type: str
    jsonl_download_uri: str | None = None
    download_uri: str | None = None


class _BulkList(msgspec.Struct):
    data: list[_BulkFile]


def _from_scryfall(fetcher: _Fetcher, base_url: str) -> None:
    try:
        files = msgspec.json.decode(fetcher.small(f"{base_url}/bulk-data"), type=_BulkList).data
    except (msgspec.DecodeError, UnicodeError) as error:
        raise _Failure(f"its list of files cannot be read ({error})") from error
    for file in files:
        if file.type == "oracle_cards" and (url := file.jsonl_download_uri or file.download_uri):
            fetcher.download(url, encoding="gzip")
            return
    raise _Failure("its list of files has no Oracle cards")
