import { heroPhrase } from "../../content/heroPhrases";
import { signed, t } from "../../i18n";
import type { Sheet } from "../../protocol";
import { SKILLS } from "./scales";

export function SkillsAndTraits({ sheet }: { sheet: Sheet }) {
  const { traits = [] } = sheet;
  return (
    <>
      <section>
        <h3>{t("page.skills")}</h3>
        <dl class="ratings">
          {SKILLS.map((skill) => (
            <div key={skill} class={sheet.skills?.[skill] ? undefined : "is-unskilled"}>
              <dt>{t(`skill.${skill}`)}</dt>
              <dd>{sheet.skills?.[skill] ?? 0}</dd>
            </div>
          ))}
          {traits.map(({ id: key, name, bonus, peculiarity }) => (
            <div key={key}>
              <dt>
                <i>{name}</i>
              </dt>
              <dd>{peculiarity ? `±${bonus}` : signed(bonus)}</dd>
            </div>
          ))}
        </dl>
      </section>
      {(["complications", "outlets"] as const).map(
        (list) =>
          !!sheet[list]?.length && (
            <section key={list}>
              <h3>{t(list)}</h3>
              {sheet[list].map((line, index) => (
                <p key={index}>{heroPhrase(line)}</p>
              ))}
            </section>
          ),
      )}
    </>
  );
}
