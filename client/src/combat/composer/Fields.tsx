import { characterOf, combatant, fight, view } from "../../connection/current";
import { t, word } from "../../i18n";
import { Check, Choice, Fold, Select, Stepper, TextField, toggled, type Option } from "../../ui/controls";
import { TerrainFields } from "../gm/scenery";
import type { Context, Draft } from "./draft";
import { Targets } from "./Targets";

export interface Editing {
  draft: Draft;
  set: (change: Partial<Draft>) => void;
  context: Context;
}

const named = (things: Record<string, { name: string }>) =>
  Object.entries(things).map(([id, { name }]): Option<string> => [id, name]);

/** Whom or what the action is for. */
export function Fields({ draft, set, context: { actor, onMap } }: Editing) {
  const { verb, targets } = draft;
  const several = (label: string, hostile: boolean, withSelf = false) => (
    <Targets
      {...{ label, actor, hostile, withSelf }}
      chosen={targets}
      onPick={(id) => set({ targets: toggled(targets, id) })}
    />
  );
  const diameter = (max?: number) => (
    <Stepper
      label={t("diameter")}
      min={1}
      max={max}
      value={draft.diameter}
      onChange={(metres) => set({ diameter: metres })}
    />
  );
  const objects = (things: Record<string, { name: string }>) => (
    <Choice label={t("target")} options={named(things)} chosen={[draft.object]} onPick={(object) => set({ object })} />
  );
  switch (verb) {
    case "attack":
      return (
        <Targets
          label={t("target")}
          actor={actor}
          hostile
          chosen={targets}
          onPick={(id) => set({ targets: [id], charge: false, steal: undefined })}
        />
      );
    case "area_attack":
      return onMap ? diameter(fight().map?.widest_area) : several(t("target.inside"), true);
    case "heal":
    case "give_energy":
    case "extend_defence":
      return several(t("target.allies"), false, verb === "heal");
    case "move":
      return (
        <>
          {!onMap && Object.keys(fight().terrain).length > 0 && (
            <Choice
              label={t("move.crossing")}
              options={named(fight().terrain)}
              chosen={draft.crossing}
              onPick={(id) => set({ crossing: toggled(draft.crossing, id) })}
            />
          )}
          <Fold title={t("move.carry", { count: targets.length })}>{several(t("move.passengers"), false)}</Fold>
        </>
      );
    case "raise_terrain":
      return (
        <>
          <TerrainFields plan={draft} set={set} />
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
          {onMap && draft.form === "circle" && diameter()}
          {!onMap && draft.terrain === "dampening" && several(t("target.inside"), true)}
          <Check label={t("terrain.sustained")} value={!!draft.lasting} onChange={(lasting) => set({ lasting })} />
        </>
      );
    case "clear_terrain":
      return objects(fight().terrain);
    case "work_on":
      return objects(fight().objectives);
    case "free_action":
      return (
        <>
          <TextField
            label={t("free.name")}
            hint={t("free.example")}
            value={draft.name}
            onChange={(name) => set({ name })}
          />
          <div class="row">
            <Check label={t("success.half")} value={!!draft.half} onChange={(half) => set({ half })} />
            <Check label={t("free.lasting")} value={!!draft.lasting} onChange={(lasting) => set({ lasting })} />
          </div>
          <Fold title={t("free.targets", { count: targets.length })}>{several(t("target.allies"), false, true)}</Fold>
        </>
      );
    default:
      return null;
  }
}

/** What is seldom changed. */
export function Options({
  draft,
  set,
  context: { actor, onMap },
  bonus,
  canCharge,
}: Editing & { bonus: number; canCharge: boolean }) {
  const { verb, effect } = draft;
  const victim = characterOf(draft.targets[0]);
  const effects = ["damage", ...view().table.conditions, ...(verb === "attack" ? ["push", "disarm"] : [])];
  const gadgets = (victim?.sheet?.powers ?? victim?.known_powers ?? []).map(({ id, name }): Option<string> => [
    id,
    name,
  ]);
  return (
    <div class="row row--end options">
      {(verb === "attack" || verb === "area_attack") && (
        <Select
          label={t("effect")}
          value={effect}
          options={effects.map((each) => [each, word("effect", each)])}
          onChange={(picked) => set({ effect: picked })}
        />
      )}
      {verb === "attack" && effect === "disarm" && (
        <Select
          label={t("disarm.what")}
          value={draft.steal ?? ""}
          options={[["", t("disarm.object")], ...gadgets]}
          onChange={(id) => set({ steal: id || undefined })}
        />
      )}
      {bonus > 0 && (
        <Check
          label={t("bonus.save", { bonus })}
          value={!!draft.saveBonus}
          onChange={(saveBonus) => set({ saveBonus })}
        />
      )}
      {!onMap && canCharge && combatant(actor)?.engaged_by && (
        <Check label={t("verb.charge")} value={!!draft.charge} onChange={(charge) => set({ charge })} />
      )}
      {!onMap && combatant(actor)?.engaged_by && draft.targets.length > 0 && verb !== "move" && (
        <Check label={t("target.near")} value={!!draft.near} onChange={(near) => set({ near })} />
      )}
    </div>
  );
}
