import { isKey, isLabel, listed, t, word } from ".";
import type { Problem, Refusal } from "../protocol";
import { FIELD_SETS } from "./sets";

const NAMING_A_FIELD = ["missing_field", "field_twice", "bad_value", "malformed"];
const BOUNDS = ["minimum", "maximum", "longest"];
const SINGULARS: Record<string, string | undefined> = {
  powers: "power",
  traits: "trait",
  relationships: "relationship",
};

function stepName(step: string): string | undefined {
  if (/^\d+$/.test(step)) return step;
  const name = SINGULARS[step] ?? step;
  const key = [name, ...FIELD_SETS.map((set) => `${set}.${name}`)].find(isLabel);
  return key && t(key);
}

/** A path such as `powers.1.modifier` is worded if all its steps are known, and otherwise shown as it is in the file. */
function fieldName(path: string): string {
  const steps = path
    .replace(/^save_(item|person|scenario)\.content\./, "")
    .split(".")
    .filter((step, index, all) => !["record", "skills"].includes(step) || index === all.length - 1);
  const names = steps.map(stepName);
  return names.every(Boolean) ? names.join(" · ").replace(/ · (?=\d)/g, " ") : path;
}

function fieldOf({ reason = "", field = "" }: Record<string, string>): string {
  if (reason === "only_growth") return word("thing", word("skill", field));
  return NAMING_A_FIELD.includes(reason) ? fieldName(field) : field;
}

export function refusalText({ message, details }: Refusal): string {
  const facts = details as Record<string, string> & { problems?: Problem[] };
  const bound = facts.reason === "bad_value" && BOUNDS.find((each) => each in facts);
  const key = `refusal.${facts.reason}${bound ? `.${bound}` : ""}`;
  if (!isKey(key)) return message;
  return t(key, {
    ...(details as Record<string, string>),
    range: `${!!facts.at_range}`,
    bin: `${facts.what === "character"}`,
    condition: word("effect", facts.condition ?? ""),
    field: fieldOf(facts),
    what: word("thing", facts.what ?? ""),
    problems: listed(facts.problems?.map(({ code }) => t(`problem.${code}`)) ?? []),
  });
}
