import { Plus, Trash2 } from "lucide-preact";
import { newId } from "../../browser/newId";
import { t } from "../../i18n";
import { MAX_SHEET_PHRASES, MAX_SKILL, type Sheet, type Trait } from "../../protocol";
import { Button, Check, Choice, IconButton, Select, Stepper, TextField } from "../../ui/controls";
import { keepRemoved, Removed } from "../../ui/editing/Removed";
import { IdentityEditor } from "./IdentityEditor";
import { lifestyleName, LIFESTYLES, SKILLS } from "./scales";

const MATURITIES = ["teenager", "adult", "veteran"] as const;
const RANKS = Array.from({ length: MAX_SKILL + 1 }, (_, rank) => rank);

export interface SheetPart {
  /** This names the draft, beside which what is removed from it is kept. */
  name: string;
  sheet: Sheet;
  /** These are the ids of the powers and traits whose workings this seat may no longer change. */
  locked?: string[];
  /** This is the rank, if this seat may no longer change it. */
  fixedRank?: number;
  onChange: (change: Partial<Sheet>) => void;
}

export function SkillsEditor({ name: draft, sheet, locked, onChange }: SheetPart) {
  const { skills = {}, traits = [] } = sheet;
  const place = `${draft}/traits`;
  const add = (trait: Trait) => onChange({ traits: [...traits.filter(({ id }) => id !== trait.id), trait] });
  const setTrait = (id: string, ...replacement: Trait[]) =>
    onChange({ traits: traits.flatMap((trait) => (trait.id === id ? replacement : [trait])) });
  return (
    <>
      <Choice
        label={t("maturity")}
        options={MATURITIES.map((each) => [each, t(`maturity.${each}`)])}
        chosen={[sheet.maturity ?? "adult"]}
        onPick={(maturity) => onChange({ maturity })}
      />
      <small>{t("skills.prices")}</small>
      <div class="skill-grid">
        {SKILLS.map((skill) => (
          <Choice
            key={skill}
            label={t(`skill.${skill}`)}
            options={RANKS.map((rank) => [rank, `${rank}`])}
            chosen={[skills[skill] ?? 0]}
            onPick={(rank) => onChange({ skills: { ...skills, [skill]: rank } })}
          />
        ))}
      </div>
      {traits.map((trait) => (
        <fieldset key={trait.id} class="panel stack">
          <div class="row row--end">
            <TextField
              label={t("trait.name")}
              value={trait.name}
              onChange={(name) => setTrait(trait.id, { ...trait, name })}
            />
            <Stepper
              label={t("trait.bonus")}
              min={1}
              value={trait.bonus}
              onChange={(bonus) => setTrait(trait.id, { ...trait, bonus })}
            />
            <IconButton
              icon={Trash2}
              label={t("remove")}
              disabled={locked?.includes(trait.id)}
              onClick={() => [keepRemoved(place, trait.name.trim() || t("trait"), trait), setTrait(trait.id)]}
            />
          </div>
          <fieldset class="lockable" disabled={locked?.includes(trait.id)}>
            <Check
              label={t("trait.peculiarity")}
              hint={t("trait.peculiarity.hint")}
              value={!!trait.peculiarity}
              onChange={(peculiarity) => setTrait(trait.id, { ...trait, peculiarity })}
            />
          </fieldset>
        </fieldset>
      ))}
      <Removed place={place} onRestore={add} />
      <Button icon={Plus} onClick={() => add({ id: newId(), name: "", bonus: 1 })}>
        {t("trait.add")}
      </Button>
      <Select
        label={t("lifestyle")}
        value={`${sheet.lifestyle ?? 0}`}
        options={LIFESTYLES.map((level) => [`${level}`, `${lifestyleName(level)} (${level})`])}
        onChange={(level) => onChange({ lifestyle: Number(level) })}
      />
    </>
  );
}

export function StoryEditor({ sheet, onChange }: SheetPart) {
  return (
    <>
      <IdentityEditor value={sheet.identity} onChange={(identity) => onChange({ identity })} />
      {(["complications", "outlets"] as const).map((list) => {
        const lines = sheet[list] ?? [];
        return (
          <section key={list} class="stack">
            <h3>{t(list)}</h3>
            <small>{t(`${list}.hint`)}</small>
            {[...lines, ""].slice(0, MAX_SHEET_PHRASES).map((line, index) => (
              <TextField
                key={index}
                label={t(`${list}.one`, { number: index + 1 })}
                optional
                value={line}
                onChange={(typed) => onChange({ [list]: Object.assign([...lines], { [index]: typed }) })}
              />
            ))}
          </section>
        );
      })}
    </>
  );
}
