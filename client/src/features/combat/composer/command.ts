import type { PowerOffer, PricedCommand, Shape, VerbField } from "../../../protocol";
import { type Draft, type DraftContext } from "./draft";
import { effectOf, fieldOf, formOf, hasOption, wantsPlace } from "./forms";
import { powerTaken } from "./interrupted";

export const hasTwoEnds = ({ verb, form }: Draft): boolean =>
  !!fieldOf(verb, "mouths") || (!!fieldOf(verb, "ground") && form === "wall");

export function shapeOf(draft: Draft): Shape | undefined {
  const { verb, point, end, diameter } = draft;
  if (hasTwoEnds(draft)) return point && end && { start: point, end };
  return point && fieldOf(verb, "area", "ground") && { centre: point, diameter };
}

interface Filling {
  field: VerbField;
  draft: Draft;
  onMap: boolean;
  power?: PowerOffer;
}

/** A filler returns its part of the command, or null while something remains to be chosen. */
type Filler = (filling: Filling) => object | null;

const filled = ({ name, optional }: VerbField, value: unknown) => (value ? { [name]: value } : optional ? {} : null);
const flag: Filler = ({ field: { name }, draft }) => ({ [name]: !!draft.flags[name] });
const text: Filler = ({ field, draft }) => filled(field, draft.texts[field.name]?.trim());

const FILLERS: Record<VerbField["kind"], Filler> = {
  flag,
  near: flag,
  text,
  terrain: text,
  objective: (filling) => text(filling) && { ...text(filling), approach: filling.onMap },
  foe: ({ field, draft }) => filled(field, draft.targets[0]),
  allies: ({ field, draft: { targets } }) => filled(field, targets.length > 0 && targets),
  recipients: ({ draft: { targets } }) => (targets.length ? { target: targets[0], also: targets.slice(1) } : null),
  crossing: ({ field, draft }) => ({ [field.name]: draft.crossing }),
  place: ({ field, draft, onMap }) =>
    onMap && wantsPlace(draft, field) ? filled({ ...field, optional: false }, draft.point) : {},
  area: ({ draft, onMap }) =>
    onMap ? (shapeOf(draft) ?? null) : draft.targets.length ? { targets: draft.targets } : null,
  ground({ draft, onMap }) {
    const [name, shape] = [draft.name.trim(), shapeOf(draft)];
    const inside = draft.terrain === "dampening" ? draft.targets : [];
    return name && (shape || !onMap) ? { name, kind: draft.terrain, shape, inside } : null;
  },
  mouths({ draft, onMap, power }) {
    const shape = shapeOf(draft);
    return power && (shape || !onMap) ? { name: power.name, shape } : null;
  },
  effect({ field, draft, onMap, power }) {
    const { name, asks } = effectOf(draft, power) ?? {};
    const effect = { [field.name]: name };
    if (asks === "power") return { ...effect, steal: powerTaken(draft), choose: !powerTaken(draft) };
    if (asks !== "place") return effect;
    return onMap ? (draft.point ? { ...effect, to: draft.point } : null) : { ...effect, metres: draft.metres };
  },
};

/** This returns the command for a draft done with one power, or null while something remains to be chosen. */
export function commandOf(
  draft: Draft,
  { id, power }: { id: string; power?: PowerOffer },
  { actor, turn, prompt, onMap, offer }: DraftContext,
): PricedCommand | null {
  const { verb, flags } = draft;
  const { fixed, scaled, fields, options = [] } = formOf(verb);
  const parts = fields.map((field) => FILLERS[field.kind]({ field, draft, onMap, power }));
  if (parts.includes(null)) return null;
  const step = id === "step" && hasOption(verb, "step");
  const chosen = {
    step,
    leave_portal: flags.leave_portal && power?.leaves_portal,
    joined_by: offer.joiners?.filter((each) => !draft.notJoining.includes(each)),
    stay_unseen: flags.stay_unseen && !!offer.stay_unseen,
    determination: flags.determination && offer.determination,
  };
  // The server describes the command while the page runs, so the compiler cannot check its shape.
  return Object.assign(
    { actor, turn, prompt, payer: offer.payer, power: id && !step ? id : null, save_bonus: flags.save_bonus },
    scaled && { tokens: 0 },
    hasOption(verb, "step") && onMap && !step && { long: true },
    ...options.map((option) => ({ [option]: chosen[option] })),
    ...parts,
    fixed,
  ) as PricedCommand;
}
