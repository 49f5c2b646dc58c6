import type { ComponentType } from "preact";
import { fight, view } from "../../../connection/current";
import { t } from "../../../i18n";
import type { VerbField } from "../../../protocol";
import { Check, Choice, Fold, Stepper, TextField, toggled, type Option } from "../../../ui/controls";
import { lazy } from "../../../ui/lazy";
import { TerrainFields } from "../gm/TerrainFields";
import { openObjectives } from "../scenery/urgency";
import { isCompact, type Draft, type DraftContext } from "./draft";
import { fieldText, formOf } from "./forms";
import { Targets } from "./Targets";

export interface Editing {
  draft: Draft;
  set: (change: Partial<Draft>) => void;
  context: DraftContext;
}

type FieldProps = Editing & { field: VerbField };

const named = (things: Record<string, { name: string }>) =>
  Object.entries(things).map(([id, { name }]): Option<string> => [id, name]);

export const Flag = ({ draft: { flags }, set, name, label }: Editing & { name: string; label: string }) => (
  <Check label={label} value={!!flags[name]} onChange={(on) => set({ flags: { ...flags, [name]: on } })} />
);

const FlagField = ({ field, ...editing }: FieldProps) => (
  <Flag {...editing} name={field.name} label={fieldText(editing.draft.verb, field) ?? field.name} />
);

export const aimedAt = (id: string): Partial<Draft> => ({ targets: [id], charge: false, steal: undefined });

export const Foe = ({ field, draft, set, context }: FieldProps) => (
  <Targets
    label={fieldText(draft.verb, field) ?? t("target")}
    actor={context.actor}
    standing={context}
    hostile
    chosen={draft.targets}
    onPick={(id) => set(aimedAt(id))}
  />
);

const Inside = ({ draft: { targets }, set, context }: Editing) => (
  <Targets
    label={t("target.inside")}
    actor={context.actor}
    standing={context}
    hostile
    chosen={targets}
    onPick={(id) => set({ targets: toggled(targets, id) })}
  />
);

/** The page may have picked the only ally already, so a tap on that one confirms it and does not undo it. */
export const withAlly = (field: VerbField, targets: string[], id: string): string[] =>
  !field.optional && targets.join() === id ? targets : toggled(targets, id);

function Allies({ field, draft: { verb, targets }, set, context }: FieldProps) {
  const label = fieldText(verb, field) ?? t("target.allies");
  const tiles = (
    <Targets
      label={label}
      actor={context.actor}
      standing={context}
      hostile={false}
      withSelf={field.with_self}
      chosen={targets}
      onPick={(id) => set({ targets: withAlly(field, targets, id) })}
    />
  );
  if (!field.optional) return tiles;
  return <Fold title={fieldText(verb, field, ".fold", { count: targets.length }) ?? label}>{tiles}</Fold>;
}

const Text = ({ field, draft: { verb, texts }, set }: FieldProps) => (
  <TextField
    label={fieldText(verb, field) ?? t("free.name")}
    hint={fieldText(verb, field, ".example")}
    optional={field.optional}
    value={texts[field.name] ?? ""}
    onChange={(text) => set({ texts: { ...texts, [field.name]: text } })}
  />
);

const objectiveOptions = () =>
  openObjectives().map(([id, { name, progress, needed, rounds_left: count }]): Option<string> => {
    const deadline = count ? ` · ${t("objective.rounds_left", { count })}` : "";
    return [id, name, undefined, `${progress}/${needed}${deadline}`];
  });

const Thing = ({ field, draft: { verb, texts }, set }: FieldProps) => (
  <Choice
    label={fieldText(verb, field) ?? t("target")}
    options={field.kind === "objective" ? objectiveOptions() : named(fight().terrain)}
    chosen={[texts[field.name]]}
    onPick={(id) => set({ texts: { ...texts, [field.name]: id } })}
  />
);

const Gate = lazy(async () => (await import("../scenery/Gate")).Gate);

function Objective(props: FieldProps) {
  const id = props.draft.texts[props.field.name] ?? "";
  const { challenge, power, at } = fight().objectives[id] ?? {};
  return (
    <>
      <Thing {...props} />
      {(challenge ?? power ?? at) && <Gate id={id} draft={props.draft} set={props.set} context={props.context} />}
    </>
  );
}

const Diameter = ({ draft, set, max }: Editing & { max?: number }) => (
  <Stepper
    fractional
    label={t("diameter")}
    min={1}
    max={max}
    value={draft.diameter}
    onChange={(diameter) => set({ diameter })}
  />
);

const Area = (props: FieldProps) =>
  props.context.onMap ? <Diameter {...props} max={view().table.distances.widest_area} /> : <Inside {...props} />;

const Place = (props: FieldProps) => (props.context.onMap && props.field.optional ? <FlagField {...props} /> : null);

function Crossing({ draft: { crossing }, set, context }: FieldProps) {
  const options = named(fight().terrain);
  if (context.onMap || !options.length) return null;
  return (
    <Choice
      several
      label={t("move.crossing")}
      options={options}
      chosen={crossing}
      onPick={(id) => set({ crossing: toggled(crossing, id) })}
    />
  );
}

function Ground(props: FieldProps) {
  const { draft, set } = props;
  const { onMap } = props.context;
  const widest = (terrain?: Draft["terrain"]) =>
    terrain === "dampening" ? view().table.distances.widest_area : undefined;
  const fitted = (terrain: Draft["terrain"]) => ({
    targets: [],
    diameter: Math.min(draft.diameter, widest(terrain) ?? Infinity),
  });
  return (
    <>
      {onMap && (
        <Choice
          bare
          label={t("terrain.form")}
          options={[
            ["wall", t("tool.wall")],
            ["circle", t("tool.circle")],
          ]}
          chosen={[draft.form]}
          onPick={(form) => set({ form, end: undefined })}
        />
      )}
      <TerrainFields plan={draft} set={(change) => set({ ...change, ...(change.terrain && fitted(change.terrain)) })} />
      {onMap && draft.form === "circle" && <Diameter {...props} max={widest(draft.terrain)} />}
      {!onMap && draft.terrain === "dampening" && <Inside {...props} />}
    </>
  );
}

/** Three kinds are drawn elsewhere: mouths on the map, the effect beside the powers, and `near` with the options. */
const CONTROLS: Record<VerbField["kind"], ComponentType<FieldProps> | null> = {
  foe: Foe,
  allies: Allies,
  recipients: Allies,
  text: Text,
  flag: FlagField,
  place: Place,
  area: Area,
  ground: Ground,
  terrain: Thing,
  objective: Objective,
  crossing: Crossing,
  mouths: null,
  effect: null,
  near: null,
};

/**
 * These fields say whom or what the action is for. The server lists them for each verb.
 * A compact composer has the foe with its pickers.
 */
export function Fields(editing: Editing) {
  const { verb } = editing.draft;
  return (
    <>
      {formOf(verb).fields.map((field) => {
        const Control = field.kind === "foe" && isCompact(editing.context) ? null : CONTROLS[field.kind];
        return Control && <Control key={`${verb} ${field.name}`} {...editing} field={field} />;
      })}
    </>
  );
}
