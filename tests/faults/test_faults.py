from tests.faults.run import Run
from tests.process import Postgres, Server


async def check(run, *faults):
    figures = await run.play(kills=3, commands=1000)
    assert figures["accepted"] >= 1000
    assert (figures["lost"], figures["twice"], figures["never accepted"]) == (0, 0, 0)
    assert run.faults.keys() >= {"kill", "drop", "go_half_open", "repeated", *faults}
    assert run.kinds["intend"] > 0
    assert len(+run.kinds) > 20


async def test_one_server_on_sqlite(own_server):
    await check(Run([own_server], seed=1), "locked", "full disk")


async def test_two_servers_on_postgres(tmp_path):
    with Postgres() as postgres:
        url = postgres.new_database()
        with Server(tmp_path, database=url) as one, Server(tmp_path, database=url) as other:
            await check(Run([one, other], seed=1, postgres=postgres), "postgres")
