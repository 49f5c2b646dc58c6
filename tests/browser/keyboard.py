"""A browser whose user has only a keyboard."""

import pytest
from playwright.async_api import TimeoutError as PlaywrightTimeoutError
from playwright.async_api import expect

from tests.browser.screen import Screen

MOST_KEYS, MOST_PARTS = 20, 5

# This says why the focus cannot be seen, if that is so. A page has none before the first Tab.
FAULT = """() => {
  const it = document.activeElement;
  if (it === document.body) return window.hasHadFocus && "the focus is lost";
  window.hasHadFocus = true;
  const name = it.outerHTML.slice(0, 200);
  const ringed = [it.closest("label") ?? it, it].find((each) => getComputedStyle(each).outlineStyle !== "none");
  if (!ringed) return `${name} has no ring`;
  const { outlineOffset, clipPath } = getComputedStyle(ringed);
  if (clipPath !== "none" && parseFloat(outlineOffset) >= 0) return `${name} clips its ring`;
  const isShown = ({ left, top, width, height }) => [0.1, 0.5, 0.9].some(
    (part) => ringed.contains(document.elementFromPoint(left + part * width, top + part * height)));
  return ![...ringed.getClientRects()].some(isShown) && `${name} is covered or out of view`;
}"""
# Tab leads to a list, and the arrows lead from item to item.
NEXT_KEY = """(target) => {
  const focused = document.activeElement;
  if (target === focused) return null;
  const isBehind = target.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING;
  const [item, wanted] = [focused, target].map((it) => it.closest("[data-arrows]"));
  if (item !== wanted && item?.parentElement === wanted?.parentElement) return isBehind ? "ArrowUp" : "ArrowDown";
  return isBehind ? "Shift+Tab" : "Tab";
}"""


class Keyboard(Screen):
    """Each gesture reaches its control by keys. A focus that is lost or hidden fails the test, as does a long way."""

    async def hit(self, key):
        await self.page.keyboard.press(key)
        await self.sees_the_focus()

    async def sees_the_focus(self):
        try:
            await self.page.wait_for_function(f"() => !({FAULT})()")
        except PlaywrightTimeoutError:
            pytest.fail(f"{self.name}: {await self.page.evaluate(FAULT)}")

    async def reach_by_keys(self, target):
        await expect(target).to_be_enabled()
        await self.sees_the_focus()
        keys = []
        while key := await target.evaluate(NEXT_KEY):
            keys.append(key)
            assert len(keys) <= MOST_KEYS, f"{self.name}: {target} is further than {keys}"
            await self.hit(key)

    async def skip_to(self, part):
        for _ in range(MOST_PARTS):
            left = await self.page.evaluate_handle("document.activeElement")
            await self.hit("n")
            await self.page.wait_for_function("(left) => document.activeElement !== left", arg=left)
            if await self.page.locator(f"{part}:focus").count():
                return
        pytest.fail(f"{self.name}: N never leads to {part}")

    async def press(self, target):
        await self.reach_by_keys(target)
        await self.page.keyboard.press("Enter")

    async def fill(self, label, text):
        await self.reach_by_keys(self.field(label))
        await self.page.keyboard.type(str(text))

    async def check(self, label):
        await self.reach_by_keys(self.field(label))
        await self.page.keyboard.press("Space")

    async def aim(self, *keys):
        await expect(self.page.locator(".map__surface.is-aiming")).to_be_visible()
        for key in (*keys, "Escape"):
            await self.page.keyboard.press(key)
