"""The memory that importing a card file takes, and what its cards add to start-up time.

python scripts/measure_card_data.py AtomicCards.json.gz
"""

import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from statistics import median

import httpx

RUNS = 7


def start(home: str, *words: str) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-m", "manaquest", *words]
    environment = os.environ | {"MANAQUEST_HOME": home}
    return subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)


def import_megabytes(home: str, file: str) -> float:
    _, status, usage = os.wait4(start(home, "cards", "import", file).pid, 0)
    if status:
        sys.exit("The import failed.")
    return usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def start_up_seconds(home: str) -> float:
    """The CPU time of a server that is stopped as soon as it answers."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    server = start(home, "serve", "--port", str(port), "--no-browser")
    with httpx.Client(trust_env=False) as client:
        while server.poll() is None:
            with suppress(httpx.TransportError):
                client.get(f"http://127.0.0.1:{port}/healthz")
                os.kill(server.pid, 9)
                usage = os.wait4(server.pid, 0)[2]
                return usage.ru_utime + usage.ru_stime
            time.sleep(0.01)
    sys.exit("The server did not start.")


def main(file: str) -> None:
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        print(f"import: {import_megabytes(full, file):.0f} MB at most")
        pairs = [(start_up_seconds(empty), start_up_seconds(full)) for _ in range(RUNS)]
    without, with_cards = map(median, zip(*pairs, strict=True))
    print(
        f"start-up: {with_cards:.2f} CPU seconds, {with_cards / without:.2f} times that with none"
    )


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
