"""A server as the launcher starts it, whose tunnels and browser are stand-ins."""

import httpx

from tests.process import HANG_SECONDS, Server, eventually


class Launched(Server):
    def __init__(self, folder, edge, **options):
        super().__init__(folder, environment=edge.environment, **({"open": True} | options))
        self.edge = edge

    def start(self):
        before = len(self.edge.opened)
        self.launch()
        self.link = eventually(lambda: self.edge.opened[before:], "the browser's opening")[0]
        self.url, _, self.key = self.link.partition("/#/operator/")
        self.await_health()

    def operate(self, method, path, **options):
        headers = {"Authorization": f"Bearer {self.key}"}
        return httpx.request(
            method, f"{self.url}/api/{path}", headers=headers, trust_env=False, timeout=HANG_SECONDS, **options
        )

    def once(self, state):
        def reached():
            status = self.operate("GET", "operator/sharing").json()
            return status["state"] == state and status

        return eventually(reached, f"the state {state}")

    def share(self, **how):
        self.operate("POST", "operator/sharing", json=how).raise_for_status()
        return self.once("open")["address"]
