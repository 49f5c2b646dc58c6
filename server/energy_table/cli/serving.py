"""`energy-table serve` runs the server."""

import logging
import sys
from enum import StrEnum
from typing import Annotated

import prometheus_client
import typer
import uvicorn
from pythonjsonlogger.json import JsonFormatter

from energy_table.api import page
from energy_table.api.app import create_app
from energy_table.api.context import Options
from energy_table.api.uvicorn_config import uvicorn_config
from energy_table.cli import launching, terminal
from energy_table.cli.listening import EVERY_INTERFACE, LOOPBACK, address_of, in_a_container, listen, network_addresses
from energy_table.cli.options import DatabaseUrl, Port, PublicUrl, explained, option, or_default
from energy_table.cli.stopping import stop_with_the_terminal
from energy_table.sharing.supervisor import Supervisor
from energy_table.storage.connecting import open_database
from energy_table.storage.database import Database, InUse
from energy_table.tables import credentials
from energy_table.tables.registry import Capacity

PORTS_TRIED = 20


class Switch(StrEnum):
    ON = "on"
    OFF = "off"


class Level(StrEnum):
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


def serve(
    host: Annotated[str | None, option("host", "Address to listen on. Default: this machine only.")] = None,
    port: Port = 8000,
    database: DatabaseUrl = None,
    lan: Annotated[bool, option("lan", "Open the table to the local network.")] = False,
    public_url: PublicUrl = None,
    open_browser: Annotated[bool, option("open", "Open the browser as the operator; step over a busy port.")] = False,
    share: Annotated[bool, option("share", "Open the server to friends, through a tunnel.")] = False,
    password: Annotated[str | None, option("password", "Needed to create or import a table.")] = None,
    trusted_proxies: Annotated[str, option("trusted-proxies", "Whose X-Forwarded-For to believe.")] = "127.0.0.1,::1",
    rate_limits: Annotated[Switch, option("rate-limits", "Turn them off for benchmarks.")] = Switch.ON,
    max_tables: Annotated[int, option("max-tables", "Tables stored.", min=1)] = Capacity().tables,
    max_megabytes: Annotated[int, option("max-megabytes", "Size of the database.", min=1)] = Capacity().megabytes,
    max_sockets: Annotated[int, option("max-sockets", "Sockets open on this process.", min=1)] = Options.max_sockets,
    backups: Annotated[int, option("backups", "Daily SQLite backups to keep.", min=0)] = Options.backups,
    metrics_port: Annotated[int | None, option("metrics-port", "Serve Prometheus metrics.", min=1, max=65535)] = None,
    metrics_host: Annotated[str, option("metrics-host", "Address for the metrics.")] = LOOPBACK,
    log_level: Annotated[Level, option("log-level", "Logs are JSON lines on standard error.")] = Level.WARNING,
) -> None:
    """Run the server."""
    _log_as_json(log_level)
    url = or_default(database)
    with explained():
        opened = _database_unless_running(url) if open_browser else open_database(url)
    host = host or (EVERY_INTERFACE if lan else LOOPBACK)
    listening = listen(host, range(port, min(port + PORTS_TRIED, 65536) if open_browser else port + 1))
    port = listening.getsockname()[1]
    lan_addresses = [f"http://{address}:{port}" for address in network_addresses()] if host == EVERY_INTERFACE else []
    options = Options(
        public_url=public_url,
        network_addresses=tuple(lan_addresses),
        password=password,
        rate_limits=rate_limits is Switch.ON,
        capacity=Capacity(max_tables, max_megabytes),
        max_sockets=max_sockets,
        backups=backups,
        # A service's output goes to logs, so the key to every table is made only for a terminal or when it is needed.
        operator_key=credentials.new_token() if open_browser or share or sys.stdout.isatty() else None,
        share=share,
    )
    application = create_app(options, opened, Supervisor(address_of(host, port, LOOPBACK), terminal.tell_of_sharing))
    if metrics_port is not None:
        try:
            prometheus_client.start_http_server(metrics_port, metrics_host)
        except OSError as error:
            raise SystemExit(
                f"Cannot serve metrics on {metrics_host}, port {metrics_port}: {error.strerror}."
            ) from None
    _print_addresses(host, port, options, open_browser)
    if key := options.operator_key:
        here = address_of(host, port)
        launching.note_running(url, here, key)
        if open_browser:
            launching.open_browser_meanwhile(launching.operator_link(here, key))
        else:
            terminal.say("operator", link=launching.operator_link(here, key))

    stop_with_the_terminal()
    uvicorn.Server(uvicorn_config(application, trusted_proxies)).run([listening])


def _database_unless_running(url: str) -> Database:
    """If a server already runs on this database, its page is opened and this one ends."""
    if (link := launching.running_link(url, wait=False)) is None:
        try:
            return open_database(url)
        except InUse:
            if (link := launching.running_link(url, wait=True)) is None:
                raise
    terminal.say("running")
    launching.open_browser(link)
    raise SystemExit


def _log_as_json(level: Level) -> None:
    handler = logging.StreamHandler()
    renamed = {"levelname": "level", "name": "logger"}
    handler.setFormatter(
        JsonFormatter("{levelname}{name}{message}", style="{", timestamp="time", rename_fields=renamed)
    )
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.raiseExceptions = False  # A full disk also breaks the log, which must then fail silently.
    logging.getLogger("energy_table").setLevel(level.upper())


def _print_addresses(host: str, port: int, options: Options, opens_browser: bool) -> None:
    terminal.say("at", address=address_of(host, port))
    if options.public_url:
        terminal.say("players", address=options.public_url)
    elif host == LOOPBACK and not opens_browser and not options.share:
        terminal.say("private")
    elif host == EVERY_INTERFACE and in_a_container():
        terminal.say("container")
    for address in options.network_addresses:
        terminal.say("network", address=address)
    if opens_browser:
        terminal.say("opened")
    if not page.FOLDER.is_dir():
        typer.echo("The page is not built, so only the API is served: run `make run`.")
