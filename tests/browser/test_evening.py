from tests.browser import evening


async def test_evening(own_server, screens):
    await evening.play(own_server, screens)
