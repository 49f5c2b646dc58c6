"""This module opens the server's port, and tells the addresses at which it is reached."""

import errno
import ipaddress
import re
import socket
import sys
from contextlib import suppress
from pathlib import Path

import ifaddr

from energy_table.api.uvicorn_config import BACKLOG

LOOPBACK, EVERY_INTERFACE = "127.0.0.1", "0.0.0.0"
STALLED_CLIENT_MS = 60_000
CONTAINER_MARKS = (Path("/.dockerenv"), Path("/run/.containerenv"))
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge\d|lx[cd]br|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtual|vmware|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|anyconnect|bluetooth",
    re.IGNORECASE,
)
_LIKELIEST = [ipaddress.ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0")]


def listen(host: str, ports: range) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            # Windows and macOS would share a port with a program that listens on every interface, or on IPv6.
            if len(ports) > 1 and host in (LOOPBACK, EVERY_INTERFACE) and _answers_at_localhost(port):
                raise OSError(errno.EADDRINUSE, "Address already in use")
            listening = socket.create_server((host, port), family=family, backlog=BACKLOG)
            break
        except OSError as error:
            if port == ports[-1]:
                raise SystemExit(
                    f"Cannot listen on {host}, port {ports[0]}: {error.strerror}. Try another --port."
                ) from None
    if sys.platform == "linux":  # uvicorn closes a socket only once the client has read everything, which may be never.
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_CLIENT_MS)
    if sys.platform != "win32":  # The default limit on open files is only 256 or 1024.
        import resource

        with suppress(ValueError, OSError):
            allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, min(most, 65_536)), most))
    return listening


def _answers_at_localhost(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("localhost", port), timeout=0.2):
        return True
    return False


def address_of(host: str, port: int, this_machine: str = "localhost") -> str:
    here = {LOOPBACK: this_machine, EVERY_INTERFACE: this_machine, "::": "::1"}.get(host, host)
    if ":" in here:
        here = f"[{here}]"
    return f"http://{here}:{port}"


def in_a_container() -> bool:
    return any(mark.exists() for mark in CONTAINER_MARKS)


def network_addresses() -> list[str]:
    """This lists this machine's IPv4 addresses, first those that a phone is likeliest to reach.

    A container has none to give: phones reach it at its host's address, which it cannot see.
    """
    found = []
    for adapter in [] if in_a_container() else ifaddr.get_adapters():
        for ip in adapter.ips:
            address = ipaddress.ip_address(ip.ip) if isinstance(ip.ip, str) else None
            if address and not address.is_loopback and not address.is_link_local:
                # On Windows, the first is the driver's description and the second the connection's name.
                virtual = any(_VIRTUAL.search(name) for name in (adapter.nice_name, ip.nice_name))
                rank = next(rank for rank, network in enumerate(_LIKELIEST) if address in network)
                found.append((virtual, rank, str(address)))
    return [address for _, _, address in sorted(found)]
