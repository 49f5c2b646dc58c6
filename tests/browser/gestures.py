"""These find a pawn on the screen, and drag the mouse across the map."""


async def centre_of(screen, name):
    box = await screen.page.locator(f".pawn[aria-label={name}]:visible").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def sweep(screen, start, end):
    await screen.page.mouse.move(*start)
    await screen.page.mouse.down()
    await screen.page.mouse.move(*end, steps=6)
    await screen.page.mouse.up()
