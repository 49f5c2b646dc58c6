"""Real processes on loopback: our server, PostgreSQL and nginx."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import suppress
from pathlib import Path

import httpx
import psycopg

COMMAND = Path(sys.executable).with_name("energy-table")
AS_ROOT = os.geteuid() == 0
# A rehearsal, a replay, an import or the computer takes as long as the machine is busy, so this limit only ends a hang.
HANG_SECONDS = 600


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(check, what="it", seconds=60):
    """Waits for something that another process does. The limit only ends a test that would hang."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(httpx.TransportError, psycopg.OperationalError, ConnectionError):
            if found := check():
                return found
        time.sleep(0.03)
    raise TimeoutError(f"{what} did not happen")


def clean_environment():
    return {name: value for name, value in os.environ.items() if not name.startswith("ENERGY_TABLE_")}


def run_cli(*arguments):
    command = [COMMAND, *map(str, arguments)]
    return subprocess.run(command, env=clean_environment(), capture_output=True, text=True, timeout=HANG_SECONDS)


class Server:
    """Options are those of `serve`. Rates are not limited unless asked for, since all tests come from one address."""

    def __init__(self, folder, command=COMMAND, environment=(), **options):
        self.environment = clean_environment() | dict(environment)
        self.folder, self.command, self.port = folder, command, free_port()
        self.database = folder / "tables.db"
        self.options = {"database": f"sqlite:///{self.database}", "rate_limits": "off", "port": self.port} | options
        self.log = folder / f"server-{self.port}.log"
        self.url = f"http://127.0.0.1:{self.port}"

    def launch(self):
        flags = {f"--{name.replace('_', '-')}": value for name, value in self.options.items()}
        options = [flag if value is True else f"{flag}={value}" for flag, value in flags.items()]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [self.command, "serve", *options], stdout=log, stderr=log, cwd=self.folder, env=self.environment
            )

    def await_health(self):
        def healthy():
            assert self.process.poll() is None, self.log.read_text()
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success

        eventually(healthy, "the server's start")

    def start(self):
        self.launch()
        self.await_health()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()


def program(name, package):
    """Debian keeps these two off a user's PATH."""
    usual = [*sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True), "/usr/sbin"]
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *usual]))
    assert found, f"These tests need {name}: install the `{package}` package."
    return found


class Postgres:
    """It refuses to run as root, so root runs it as nobody, in a folder that nobody can reach."""

    def __enter__(self):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="energy-table-postgres-")), free_port()
        self.how = {"cwd": self.folder, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        if AS_ROOT:
            shutil.chown(self.folder, "nobody")
            self.how["user"] = "nobody"
        options = ["--username=table", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
        subprocess.run([program("initdb", "postgresql"), *options, "data"], check=True, **self.how)
        self.start()
        return self

    def start(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.process = subprocess.Popen([program("postgres", "postgresql"), *options], **self.how)
        eventually(lambda: self.execute("SELECT 1"), "PostgreSQL's start")

    def crash(self):
        self.process.send_signal(3)  # its immediate shutdown: the next start recovers from the log
        self.process.wait()

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            return bool(connection.execute(statement))

    def url(self, name):
        return f"postgresql://table@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"t{uuid.uuid4().hex}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)


UPGRADE = 'proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "upgrade";'


class Nginx:
    """`location` is the inside of a server block, in which `tables` takes the servers in turn."""

    def __init__(self, folder, port, servers, location):
        self.folder, self.port, self.url = folder, port, f"http://127.0.0.1:{port}"
        upstream = " ".join(f"server 127.0.0.1:{server.port};" for server in servers)
        scratch = " ".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (folder / "nginx.conf").write_text(
            f"""daemon off; master_process off; pid nginx.pid; error_log nginx.log; events {{}}
            http {{ access_log off; {scratch} upstream tables {{ {upstream} }}
                    server {{ listen 127.0.0.1:{port}; {location} }} }}"""
        )

    def __enter__(self):
        options = ["-p", self.folder, "-c", "nginx.conf", "-e", "nginx.log"]
        self.process = subprocess.Popen([program("nginx", "nginx"), *options])
        eventually(lambda: socket.create_connection(("127.0.0.1", self.port)).close() is None, "nginx's start")
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
