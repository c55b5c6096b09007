"""Builds the browser client into each wheel, so that a wheel needs no Node."""

import runpy
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatch loads this file by its path, so its neighbours cannot be imported by name.
NPM = runpy.run_path(str(Path(__file__).with_name("npm.py")))


class ClientBuildHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return [] if NPM["machine_has_node"]() else [NPM["NODE_FROM_PYPI"]]

    def initialize(self, version: str, build_data: dict[str, object]) -> None:
        if version == "editable":  # make keeps a checkout's client up to date.
            return
        NPM["npm"]("ci", "--include=dev", "--no-audit", "--no-fund")
        NPM["npm"]("run", "build")
