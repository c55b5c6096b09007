"""`manaquest serve`: run the game's server."""

import threading
import webbrowser
from typing import TYPE_CHECKING, Annotated, Final

import typer

if TYPE_CHECKING:
    from manaquest.server.access.network import Network

DEFAULT_PORT: Final = 8460

app = typer.Typer()


@app.command()
def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets in the local network.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = DEFAULT_PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where a reverse proxy shows the game."),
    ] = None,
    lan_address: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="The one address of this machine for invitations."),
    ] = None,
    key_only: Annotated[
        bool,
        typer.Option("--key-only", help="Ask even this machine's browsers for the host's link."),
    ] = False,
) -> None:
    """Run the server, and open the game in a browser."""
    from manaquest.server.access.addresses import PublicUrl
    from manaquest.server.access.network import Options
    from manaquest.server.running import run

    def ready(link: str, network: "Network") -> None:
        print(f"Manaquest is at {link}")
        if public:
            print(f"The proxy should pass requests on to {network.own_url}")
        elif urls := network.reach().urls:
            print(f"Friends with an invitation can join at {' or '.join(urls)}")
        print("The first link makes a browser the host, so keep it to yourself.")
        print("Games are saved as you play. Ctrl+C stops the server.", flush=True)
        if not no_browser:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    public = PublicUrl.parse(public_url) if public_url is not None else None
    run(Options(host, port, public, lan_address, key_only), ready)
