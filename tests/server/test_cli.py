import socket
import subprocess
from types import SimpleNamespace

import ifaddr

from energy_table.cli import serving
from tests.process import COMMAND


def test_network_addresses_come_from_the_interfaces_likeliest_first(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth1": "169.254.3.4",
        "wlan0": "192.168.1.20",
        "v6": ("::1", 0, 0),
    }
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert serving.network_addresses() == ["192.168.1.20", "172.17.0.1"]


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        environment = {
            "ENERGY_TABLE_PORT": str(taken.getsockname()[1]),
            "ENERGY_TABLE_DATABASE": f"sqlite:///{tmp_path}/t.db",
        }
        ran = subprocess.run([COMMAND, "serve"], env=environment, capture_output=True, text=True, timeout=60)
    assert ran.returncode == 1
    assert "Try another --port" in ran.stderr
