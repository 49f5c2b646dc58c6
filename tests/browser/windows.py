"""The windows that people really have, and what it takes for a decision to fit one."""

import asyncio

from playwright.async_api import expect

PHONE, LAPTOP = (390, 664), (1366, 650)
PHONES, TABLET, LAPTOPS = [(360, 640), (390, 664)], (820, 1100), [(1366, 650), (1536, 730)]
SHORTEST, TELEVISIONS = [(375, 553), (844, 340)], [(960, 540), (1920, 1080)]
EVERY_WINDOW = [*PHONES, *SHORTEST, TABLET, *LAPTOPS]
WIDE_PX, FINGER_PX = 1080, 44
LOOKS = 30

# Where scrolling is allowed, an element is first brought into view. The corners are tried a little inside, because
# they are rounded. The buttons of pawns overlap in a crowd, so only their middle is tried.
FAULTS = """(elements, { mayScroll, finger }) => elements.filter((it) => it.checkVisibility()).flatMap((element) => {
  if (mayScroll) element.scrollIntoView({ block: "center" });
  else for (let box = element; box; box = box.parentElement) box.scrollTop = 0;
  const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
  const [dx, dy] = element.matches(".pawn") ? [width / 2, height / 2] : [Math.min(8, width / 4), 4];
  const points = [left + dx, left + width / 2, right - dx].flatMap(
    (x) => [top + dy, top + height / 2, bottom - dy].map((y) => [x, y]));
  const isShown = (point) => element.contains(document.elementFromPoint(...point));
  const isTarget = element.matches("button, select, .check");
  return [
    !points.every(isShown) && "covered or out of view",
    element.scrollWidth > element.clientWidth + 8 && "clipped",
    isTarget && Math.min(width, height) < finger - 0.5 && `${width} by ${height} px`,
  ].filter(Boolean).map((fault) => `${element.ariaLabel ?? element.textContent}: ${fault}`);
})"""


async def lasting_faults(elements, rules):
    """The map frames itself some frames after it is resized, so a fault is looked at again, as `expect` does."""
    for _ in range(LOOKS):
        await elements.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        if not (seen := await elements.evaluate_all(FAULTS, rules)):
            break
        await asyncio.sleep(0.1)
    return seen


async def faults(screen, moment, needed, windows=EVERY_WINDOW):
    """`needed` maps each selector to how many elements it must show at least. A phone's own start with `.phone`."""
    page, found = screen.page, []
    for width, height in windows:
        await page.set_viewport_size({"width": width, "height": height})
        is_phone = width < WIDE_PX and (width, height) not in TELEVISIONS
        await expect(page.locator(".phone" if is_phone else ".wide, .screen")).to_be_visible()
        selectors = [each for each in needed if is_phone or not each.startswith(".phone")]
        for selector in selectors:
            last = page.locator(selector).filter(visible=True).nth(needed[selector] - 1)
            await expect(last, f"{moment}, {width}x{height}: too few of {selector}").to_be_attached()
        await page.wait_for_function("() => !document.querySelector('.go:disabled')")
        await page.evaluate("document.fonts.ready")
        rules = {"mayScroll": (width, height) in SHORTEST, "finger": FINGER_PX if is_phone else 0}
        seen = await lasting_faults(page.locator(", ".join(selectors)), rules)
        if seen:
            await screen.shot(f"{moment}-{width}")
        found += [f"{moment}, {width}x{height}, {fault}" for fault in seen]
    return found
