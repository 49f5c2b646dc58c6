import { listed, t, word } from "../../i18n";
import type { CharacterView, KnownPower, Power } from "../../protocol";
import { CategoryMark } from "./CategoryMark";
import { vigourKept } from "./condition";
import { descriptionOf } from "./library/description";
import { powerTitle } from "./powerTitle";

function traitsOf(power: Power | KnownPower): string {
  const full = power as Power;
  const natures = (names: string[]) => listed(names.map((name) => word("nature", name)));
  return [
    t(`category.${power.category}`),
    power.category.startsWith("off") && word("nature", power.nature ?? "physical"),
    power.category === "def" && full.opposes && t("power_detail.opposes", { natures: natures(full.opposes) }),
    full.gadget && t("power_detail.gadget"),
    full.interposes && t("power_detail.interposes"),
    full.extends && t("power_detail.extends"),
    full.carries && t("power_detail.carries"),
    ...(full.effects ?? []).map((each) => word("effect", each)),
    ...(full.abilities ?? []).map((each) => t(`ability.${each}`)),
    full.immunity && t("power_detail.immunity_for", { price: full.immunity.price ?? 1 }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The summary shows the whole sheet if this seat may see it, and otherwise the powers seen so far. */
export function SheetSummary({ character }: { character: CharacterView }) {
  const { sheet, problems = [], states } = character;
  const kept = vigourKept(character);
  const powers = sheet?.powers ?? character.known_powers ?? [];
  return (
    <>
      {sheet && (
        <dl class="attributes">
          {(["rank", "energy", "recovery", "vigour"] as const).map((name) => (
            <div key={name}>
              <dt class="label">{t(name)}</dt>
              <dd>
                {name === "energy" && <i class="chip" />}
                {name === "vigour" && <i class="segment" />}
                {(name === "vigour" && kept) || sheet[name]}
              </dd>
            </div>
          ))}
          {character.kind === "hero" && (
            <div>
              <dt class="label">{t("stress")}</dt>
              <dd>{character.stress}</dd>
            </div>
          )}
        </dl>
      )}
      {kept && <p class="warning">{t("hero.still_hurt", { vigour: kept })}</p>}
      {states.map((state) => (
        <p key={state} class="warning">
          {word("state", state)} · {word("toll", state)}
        </p>
      ))}
      {!sheet && (
        <small>
          {t(character.sheet_open ? "foresight.sheet_open" : powers.length ? "sheet.known" : "sheet.unknown")}
        </small>
      )}
      <ul class="powers">
        {powers.map((power) => (
          <li key={power.id}>
            <CategoryMark of={power.category} />
            <b class="name">{powerTitle(power)}</b>
            <small>{traitsOf(power)}</small>
            {sheet && descriptionOf(power) && <p>{descriptionOf(power)}</p>}
            {"notes" in power && power.notes && <p>{power.notes}</p>}
          </li>
        ))}
      </ul>
      {problems.map(({ code, field }) => (
        <small key={code + field}>{t("sheet.allowed", { problem: t(`problem.${code}`) })}</small>
      ))}
    </>
  );
}
