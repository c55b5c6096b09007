"""`manaquest serve`: run the game's server."""

import webbrowser
from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets in the local network.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8460,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Run the server, and open the game in a browser."""
    from manaquest.server.running import run

    def ready(link: str) -> None:
        print(f"Manaquest is at {link}", flush=True)
        if not no_browser:
            webbrowser.open(link)

    run(host, port, ready)
