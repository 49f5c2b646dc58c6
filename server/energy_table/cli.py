"""The command line. Every option is also an ENERGY_TABLE_* variable."""

import gc
import ipaddress
import logging
import socket
from typing import Annotated

import ifaddr
import typer
import uvicorn
from platformdirs import user_data_path

from energy_table.api import page
from energy_table.api.app import create_app
from energy_table.api.reading import MAX_FRAME_BYTES
from energy_table.storage.database import DatabaseError

LOOPBACK, EVERY_INTERFACE = "127.0.0.1", "0.0.0.0"
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vethernet")

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """Energy Table: an unofficial online table for the role-playing game Energy System."""


@app.command()
def serve(
    host: Annotated[
        str | None, typer.Option(envvar="ENERGY_TABLE_HOST", help="Address to listen on. Default: this machine only.")
    ] = None,
    port: Annotated[int, typer.Option(envvar="ENERGY_TABLE_PORT", min=1, max=65535, help="Port to listen on.")] = 8000,
    database: Annotated[
        str | None, typer.Option(envvar="ENERGY_TABLE_DATABASE", help="sqlite:///FILE. Default: in your data folder.")
    ] = None,
    lan: Annotated[
        bool, typer.Option("--lan", envvar="ENERGY_TABLE_LAN", help="Open the table to the local network.")
    ] = False,
) -> None:
    """Run the server."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    host = host or (EVERY_INTERFACE if lan else LOOPBACK)
    database = database or f"sqlite:///{user_data_path('energy-table', appauthor=False) / 'tables.db'}"
    shared = [f"http://{address}:{port}" for address in network_addresses()] if host == EVERY_INTERFACE else []
    try:
        application = create_app(database, shared)
        listening = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except DatabaseError as error:
        raise SystemExit(str(error)) from None
    except OSError as error:
        raise SystemExit(f"Cannot listen on {host}, port {port}: {error.strerror}. Try another --port.") from None

    here = "localhost" if host in (LOOPBACK, EVERY_INTERFACE) else f"[{host}]" if ":" in host else host
    typer.echo(f"Energy Table is at http://{here}:{port}")
    for address in shared:
        typer.echo(f"On the local network: {address}")
    if host == LOOPBACK:
        typer.echo("Only this machine can reach it. Add --lan to let phones on your network join.")
    if not page.FOLDER.is_dir():
        typer.echo("The page is not built, so only the API is served: run `make run`.", err=True)

    gc.freeze()  # what start-up allocated stays for good: spare the collector from walking it
    config = uvicorn.Config(
        application,
        log_level="warning",
        access_log=False,
        ws="websockets-sansio",
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,  # it would halve the throughput, for frames of a few hundred bytes
        timeout_graceful_shutdown=5,
    )
    uvicorn.Server(config).run([listening])


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, read from its interfaces, the likeliest first."""
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            address = ipaddress.ip_address(ip.ip) if isinstance(ip.ip, str) else None
            if address and not address.is_loopback and not address.is_link_local:
                found.append(
                    (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), not address.is_private, str(address))
                )
    return [address for _, _, address in sorted(found)]
