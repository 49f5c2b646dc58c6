import { afterEach, expect, test } from "vitest";
import { draftsUnder, KeptDraft } from "./drafts";

function newTab(): KeptDraft<string> {
  sessionStorage.clear();
  return new KeptDraft("page");
}

afterEach(() => localStorage.clear());

test("a late answer clears only the draft that was sent", () => {
  const draft = newTab();
  draft.value = "Second";
  expect([draft.clearSent("First"), newTab().value]).toEqual([false, "Second"]);
  expect([draft.clearSent("Second"), newTab().value]).toEqual([true, undefined]);
});

test.each([0, 1])("when tab %i of two saves its draft, the other's lasts until it is saved too", (saver) => {
  const tabs = [newTab(), newTab()];
  for (const typed of ["a", "ab", "abc"]) tabs.forEach((tab, index) => (tab.value = typed + index));
  expect(draftsUnder("")).toEqual(["page"]);
  tabs[saver]?.clearSent(`abc${saver}`);
  const reopened = newTab();
  expect(reopened.value).toBe(`abc${1 - saver}`);
  reopened.value = "finished";
  reopened.value = undefined;
  expect(localStorage.length).toBe(0);
});

test("a draft that an earlier release stored opens", () => {
  localStorage.setItem("energy-table:draft:page", '"Old"');
  expect(newTab().value).toBe("Old");
});
