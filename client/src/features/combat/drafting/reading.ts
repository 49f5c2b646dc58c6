import type { DraftStep, Point, RaiseTerrain, Shape, VerbField, VerbForm } from "../../../protocol";
import { blankDraft, type Draft } from "../composer/draft";

export type Forms = Partial<Record<string, VerbForm>>;

/** The server describes each command while the page runs, so a step is read by the names of its form's fields. */
type Values = Partial<Record<string, unknown>>;
type Reader = (value: unknown, known: { name: string; step: Values; draft: Draft }) => Partial<Draft>;

const ids = (value: unknown) => (value ?? []) as string[];
const pointOf = (value: unknown) => (value ?? undefined) as Point | undefined;

function drawn(shape?: Shape | null): Partial<Draft> {
  if (shape && "start" in shape) return { form: "wall", point: shape.start, end: shape.end };
  return shape && "centre" in shape ? { form: "circle", point: shape.centre, diameter: shape.diameter } : {};
}

const flag: Reader = (value, { name, draft }) => ({ flags: { ...draft.flags, [name]: !!value } });
const text: Reader = (value, { name, draft }) => ({ texts: { ...draft.texts, [name]: (value ?? "") as string } });

/** Each of these undoes the composer's filler of the same kind. */
const READERS: Record<VerbField["kind"], Reader> = {
  flag,
  near: flag,
  text,
  terrain: text,
  objective: text,
  foe: (value) => ({ targets: [value as string] }),
  allies: (value) => ({ targets: ids(value) }),
  recipients: (_, { step }) => ({ targets: [step.target as string, ...ids(step.also)] }),
  crossing: (value) => ({ crossing: ids(value) }),
  place: (value, known) => ({ ...flag(value, known), point: pointOf(value) }),
  area: (_, { step }) => (step.centre ? drawn(step as unknown as Shape) : { targets: ids(step.targets) }),
  ground: (_, { step }) => ({
    ...drawn(step.shape as Shape | null),
    name: step.name as string,
    terrain: (step.kind ?? "solid") as RaiseTerrain["kind"],
    targets: ids(step.inside),
  }),
  mouths: (_, { step }) => drawn(step.shape as Shape | null),
  effect: (value, { step, draft }) => ({
    effect: (value ?? "damage") as string,
    steal: (step.steal ?? undefined) as string | undefined,
    metres: (step.metres ?? draft.metres) as number,
    point: pointOf(step.to) ?? draft.point,
  }),
};

const OPTIONS = ["save_bonus", "leave_portal", "stay_unseen", "determination"];

/** This returns the composer's choices that make a step, or nothing for a step that needs none, such as a wait. */
export function draftOf(command: DraftStep, forms: Forms, joiners: string[] = []): Draft | undefined {
  const step = { ...command } as Values;
  const [verb, form] =
    Object.entries(forms)
      .flatMap(([verb, form]) => (form && verb !== "charge" ? [[verb as Draft["verb"], form] as const] : []))
      .filter(([, { fixed }]) => Object.entries(fixed).every(([name, value]) => step[name] === value))
      .sort(([, a], [, b]) => Object.keys(b.fixed).length - Object.keys(a.fixed).length)[0] ?? [];
  if (!verb || !form) return undefined;
  const common: Draft = {
    ...blankDraft(verb),
    power: step.step ? "step" : ((step.power ?? "") as string),
    tokens: step.tokens as number | undefined,
    charge: !!step.charge,
    flags: Object.fromEntries(OPTIONS.map((name) => [name, !!step[name]])),
    notJoining: joiners.filter((id) => !ids(step.joined_by).includes(id)),
  };
  return form.fields.reduce(
    (draft, { kind, name }) => ({ ...draft, ...READERS[kind](step[name], { name, step, draft }) }),
    common,
  );
}

/** The server gives a step back without its defaults, so steps are compared by the choices that they stand for. */
export function isSameStep(a: DraftStep | undefined, b: DraftStep | undefined, forms: Forms): boolean {
  const gist = (step?: DraftStep) => step && JSON.stringify([step.type, step.actor, draftOf(step, forms)]);
  return gist(a) === gist(b);
}
