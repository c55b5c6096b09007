import subprocess
import sys

import pytest

from manaquest.cli.main import COMMANDS


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["crads"], "No such command"),
        (["cards"], "Missing command"),
        (["cards", "show"], "Missing argument"),
        (["cards", "sync", "--source", "bazaar"], "bazaar"),
        (["cards", "import", "absent.json"], "absent.json: there is no such file."),
        (["cards", "import", "."], "is a folder"),
        (["cards", "search", "shock", "--jsno"], "No such option"),
        (["cards", "show", "Gobin Piker", "--json"], 'Did you mean "Goblin Piker"?'),
        (["sim", "emberdeep"], "`manaquest sim raid emberdeep`"),
        (["sim", "encounter", "--rule", f"life={'[' * 3000}"], "life"),
        (["sim", "raid", "--html", "a", "--csv", "a"], "a file each"),
        (["print", "cards:absent", "-o", "a.html"], "No file of cards is called"),
        *(
            ([*command, "x" * 300], "x" * 300)
            for command in (["check"], ["tune"], ["sim", "raid"], ["pack", "export"])
        ),
        (["deck", "show", "paladon"], 'Did you mean "paladin"?'),
    ],
)
def test_bad_input_is_one_plain_message_and_exit_2(cli, args, message):
    code, out, err = cli(*args)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert message in err


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_listed_and_has_help(cli, command):
    assert f"  {command} " in cli("--help").out
    assert cli(command, "--help").out.startswith(f"Usage: manaquest {command}")


def test_a_command_imports_only_what_it_needs():
    script = (
        "import sys; from manaquest.cli.main import main; main(['deck', 'show', 'paladin']);"
        "print(*sys.modules)"
    )
    modules = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "manaquest.cli.deck" in modules
    assert not modules & {"httpx", "pydantic", "rich", "rapidfuzz", "starlette", "manaquest.oracle"}


def test_check_takes_the_id_of_a_file_of_cards(cli):
    assert cli("check", "basic-lands").code == 0
