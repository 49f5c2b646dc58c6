import { view } from "../../../connection/current";
import { t, word } from "../../../i18n";
import { MAX_DIAMETER_METRES, type Hazard, type Point } from "../../../protocol";
import { Check, Fold, Select, Stepper, TextField, type Option } from "../../../ui/controls";
import { NatureChoice } from "../../../widgets/sheet/choices";
import { NEW_HAZARD, type Setting } from "./setting";
import { WhomField } from "./WhomField";
import { say } from "./words";
import "./scenery.css";

interface Props<T> {
  hazard: T;
  onChange: (hazard: T) => void;
  setting: Setting;
  /** An area is centred here, and so needs no place of its own. */
  anchor?: Point | null;
}

export function HazardFields({ hazard, onChange, setting, anchor }: Props<Hazard>) {
  const { name, strength, area, nature = "physical", effect = "damage", crowd, targets, parts, heroes } = hazard;
  const { Place } = setting;
  const set = (change: Partial<Hazard>) => onChange({ ...hazard, ...change });
  const effects = view().table.conditions.map((each): Option<string> => [each, word("effect", each)]);
  // An area that names nobody strikes everyone inside, which must stay so if the area is taken away.
  const namesSome = [targets, parts, heroes].some((ids) => ids?.length);
  const whom = { targets, parts, heroes, crowd: crowd ?? (namesSome ? null : "everyone") } as const;
  const withArea = () => ({
    area: { centre: anchor ?? setting.middle, diameter: 10 },
    crowd: whom.crowd === "heroes" ? ("everyone" as const) : whom.crowd,
  });
  return (
    <>
      <div class="row row--end">
        <TextField
          label={say("attack.name")}
          hint={say("attack.example")}
          optional
          value={name}
          onChange={(typed) => set({ name: typed })}
        />
        <Stepper label={t("strength")} min={1} value={strength} onChange={(value) => set({ strength: value })} />
      </div>
      <WhomField
        label={say("attack.whom")}
        crowds={["heroes", "foes", "bystanders", "everyone"]}
        {...{ whom, setting }}
        onChange={set}
      />
      {Place && (
        <Check
          label={say("attack.area")}
          value={!!area}
          onChange={(on) => set(on ? withArea() : { area: null, crowd: whom.crowd })}
        />
      )}
      {Place && area && (
        <div class="stack subform">
          <Stepper
            fractional
            label={t("diameter")}
            min={1}
            max={MAX_DIAMETER_METRES}
            value={area.diameter}
            onChange={(diameter) => set({ area: { ...area, diameter } })}
          />
          {!anchor && (
            <Place at={area.centre} diameter={area.diameter} onPick={(centre) => set({ area: { ...area, centre } })} />
          )}
        </div>
      )}
      <Check
        label={say("attack.each_round")}
        hint={say("attack.each_round.hint")}
        value={!!hazard.each_round}
        onChange={(on) => set({ each_round: on })}
      />
      <Fold title={say("attack.more")}>
        <NatureChoice label={t("power_detail.nature")} chosen={[nature]} onPick={(picked) => set({ nature: picked })} />
        <Select
          label={say("attack.effect")}
          value={effect}
          options={[["damage", say("attack.damage")], ...effects]}
          onChange={(picked) => set({ effect: picked })}
        />
      </Fold>
    </>
  );
}

export const OptionalHazard = ({ hazard, onChange, ...rest }: Props<Hazard | null | undefined>) => (
  <>
    <Check label={say("attack.also")} value={!!hazard} onChange={(on) => onChange(on ? NEW_HAZARD : null)} />
    {hazard && (
      <div class="stack subform">
        <HazardFields {...{ hazard, onChange }} {...rest} />
      </div>
    )}
  </>
);
