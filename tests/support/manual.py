"""What the manual declares public, and the package that it builds."""

import re
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def members(page):
    """The table of each type's public members."""
    table = (DOCS / page).read_text("utf-8").split("| members |\n|---|---|\n")[1].split("\n\n")[0]
    rows = (re.findall(r"`(\w+)`", row) for row in table.splitlines())
    return {name: listed for name, *listed in rows}


def bounty_files():
    page = (DOCS / "new-format.md").read_text("utf-8")
    return dict(
        re.findall(r"^`([\w/.]+)` [^\n]*\n\n```\w+\n(.*?)```", page, re.MULTILINE | re.DOTALL)
    )


def install_bounty(folder):
    """With pip, and no network. Gives the folder to put on PYTHONPATH."""
    for name, text in bounty_files().items():
        (path := folder / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    flags = "--no-index --no-build-isolation --no-deps --no-cache-dir --disable-pip-version-check"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", *flags.split()]
    subprocess.run([*pip, "--target", folder / "site", folder / "source"], check=True)
    return folder / "site"
