"""The `manaquest` entry point: finds the command, runs it, and reports bad input plainly."""

import gc
import io
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from importlib import import_module
from typing import Final

import typer

from manaquest.cards.errors import InputError
from manaquest.cli.output import notice

# Each command, and the module of this package whose `app` has it. Only the module of the command
# that runs is imported, which keeps start-up quick.
COMMANDS: Final[dict[str, str]] = {
    "cards": "cards",
    "deck": "deck",
    "content": "content",
    "check": "check",
    "pack": "pack",
    "generate": "generate",
    "campaign": "campaign",
    "position": "position",
    "sim": "sim",
    "tune": "tune",
    "compare": "compare",
    "print": "printing",
    "serve": "serve",
}
DEFAULT_COMMAND: Final = "serve"
BAD_INPUT: Final = 2


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, and give its exit code."""
    args = list(sys.argv[1:] if argv is None else argv) or [DEFAULT_COMMAND]
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Card text has dashes and accents that a console's code page may lack.
        encoding = "utf-8" if "--json" in args else None
        sys.stdout.reconfigure(encoding=encoding, errors="replace")
    try:
        with _lasting() if argv is None else nullcontext():
            app = _app_for(args[0])
        code = app(args, prog_name="manaquest", standalone_mode=False)
    except InputError as error:
        notice(str(error))
        return BAD_INPUT
    except OSError as error:
        if error.filename is None:
            raise
        notice(f"{error.filename} cannot be used: {error.strerror}.")
        return BAD_INPUT
    except typer.TyperException as error:
        notice(_usage_message(error))
        return BAD_INPUT
    except typer.Abort:
        return 1
    finally:
        if argv is None:
            gc.freeze()  # Or the interpreter, as it ends, would go through every cache.
    return code if isinstance(code, int) else 0


@contextmanager
def _lasting() -> Iterator[None]:
    """What is imported lives as long as the process, so the collector need never go through it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _app_for(command: str) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(_root)
    modules = [COMMANDS[command]] if command in COMMANDS else dict.fromkeys(COMMANDS.values())
    for module in modules:
        app.add_typer(import_module(f"manaquest.cli.{module}").app)
    return app


def _root(version: bool = typer.Option(False, "--version", help="Print the version.")) -> None:
    """Cooperative and adventure formats for Magic. With no command, opens the game in a browser.

    MANAQUEST_HOME sets the data folder.
    """
    if version:
        print("manaquest", import_module("importlib.metadata").version("manaquest"))
        raise typer.Exit


def _usage_message(error: typer.TyperException) -> str:
    context = getattr(error, "ctx", None)
    path = context.command_path if context else "manaquest"
    message = error.format_message().rstrip()
    stop = "" if message.endswith((".", "?", "?)")) else "."
    return f"{message}{stop} See `{path} --help`."
