import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import { language, t, word } from ".";

type Messages = Record<string, readonly [string, string]>;

const files = import.meta.glob<Record<string, Messages>>("./messages/*.ts", { eager: true });

function argumentsOf(message: string): string[] {
  const tree = JSON.stringify(new IntlMessageFormat(message, "en").getAst());
  return [...new Set([...tree.matchAll(/"type":[1-6],"value":"(\w+)"/g)].map(([, name]) => name ?? ""))].sort();
}

test.each(Object.entries(files))("both languages of %s parse, and take the same values", (_, exported) => {
  for (const [key, [english, french]] of Object.values(exported).flatMap((each) => Object.entries(each)))
    expect(argumentsOf(french), key).toEqual(argumentsOf(english));
});

test.each(Object.entries(files))("no line of %s can break beside a French punctuation mark", (_, exported) => {
  for (const [key, [, french]] of Object.values(exported).flatMap((each) => Object.entries(each)))
    expect(french, key).not.toMatch(/ [:;?!»]|« /);
});

test("what users type is never read as a message", () => {
  language.value = "fr";
  expect(t("turn.of", { name: "<b>{name}</b>" })).toBe("<b>{name}</b> agit");
  expect([word("side", "npcs"), word("side", "Pirates")]).toEqual(["Adversaires", "Pirates"]);
});
