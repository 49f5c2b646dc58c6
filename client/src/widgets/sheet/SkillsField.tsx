import { t } from "../../i18n";
import { Choice, toggled } from "../../ui/controls";
import { SKILLS, type Skill } from "./scales";

/** The GM names the skills that apply to a challenge. */
export const SkillsField = ({ skills, onChange }: { skills: Skill[]; onChange: (skills: Skill[]) => void }) => (
  <Choice
    several
    label={t("challenge.skills")}
    hint={t(skills.length ? "challenge.skills.some" : "challenge.skills.none")}
    options={SKILLS.map((skill) => [skill, t(`skill.${skill}`)])}
    chosen={skills}
    onPick={(skill) => onChange(toggled(skills, skill))}
  />
);
