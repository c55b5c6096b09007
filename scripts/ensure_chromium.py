"""Make sure that the browser tests have a Chromium: one on PATH, Playwright's own, or apt's."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright


def chromium_on_path() -> str | None:
    """The headless shell is preferred, since the whole browser is slow to open a profile."""
    found = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))
    return next(filter(None, found), None)


def chromium_starts() -> bool:
    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch(executable_path=chromium_on_path()).close()
        except Error:
            return False
    return True


def installers() -> list[list[list[str]]]:
    """Each way to get a Chromium, as the commands to run."""
    ways = [[[sys.executable, "-m", "playwright", "install", "chromium"]]]
    if shutil.which("apt-get"):
        sudo = [] if os.geteuid() == 0 else ["sudo"]
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        for package in ("chromium-headless-shell", "chromium"):
            ways.append([[*apt, "update"], [*apt, "install", "-y", package]])
    return ways


def main() -> None:
    if chromium_starts():
        return
    for commands in installers():
        for command in commands:
            print("The browser tests need Chromium. Trying:", *command, flush=True)
            try:
                subprocess.run(command, check=False, timeout=600)
            except (OSError, subprocess.TimeoutExpired) as error:
                print(error, file=sys.stderr)
        if chromium_starts():
            return
    sys.exit("Chromium could not be installed. Put `chromium` on PATH and run `make test` again.")


if __name__ == "__main__":
    main()
