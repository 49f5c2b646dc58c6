import { useState } from "preact/hooks";
import { isAboutSenses, searchLibrary } from ".";
import { libraryPowerId, ownPowerId } from "../../../content/powerIds";
import { language, t } from "../../../i18n";
import type { Power } from "../../../protocol";
import { TextField } from "../../../ui/controls";
import { closeDialog, Dialog } from "../../../ui/dialogs";
import { CategoryMark } from "../CategoryMark";
import { categoryOptions } from "../choices";

export function LibraryDialog({ onPick }: { onPick: (power: Power) => void }) {
  const [typed, setTyped] = useState("");
  const search = typed.trim();
  const { archetypes, isPartial } = searchLibrary(search);
  const pick = (power: Power) => [closeDialog(), onPick(power)];
  return (
    <Dialog title={t("library")} wide>
      <TextField label={t("roster.search")} hint={t("library.example")} optional value={typed} onChange={setTyped} />
      {isAboutSenses(search) && <p role="status">{t("library.senses")}</p>}
      {isPartial && <p role="status">{t(archetypes.length ? "library.closest" : "library.nothing", { search })}</p>}
      {archetypes.map(({ name, text, variants }) => (
        <section key={name.en} class="field" role="group" aria-label={name[language.value]}>
          <h3 class="ruled">{name[language.value]}</h3>
          <small>{text[language.value]}</small>
          <div class="tiles tiles--wide library">
            {variants.map((each) => (
              <button
                key={each.name.en}
                type="button"
                class="tile"
                onClick={() => pick({ id: libraryPowerId(), name: each.name[language.value], ...each.defaults })}
              >
                <b class="name">{each.name[language.value]}</b>
                <span class="label">
                  <CategoryMark of={each.defaults.category} />
                  {t(`category.${each.defaults.category}`)}
                </span>
                <small>{each.text[language.value]}</small>
              </button>
            ))}
          </div>
        </section>
      ))}
      {isPartial && <OwnPower name={search} onPick={pick} />}
    </Dialog>
  );
}

/** The rules need only a name and a category, so what the library lacks is one tap away. */
const OwnPower = ({ name, onPick }: { name: string; onPick: (power: Power) => unknown }) => (
  <section class="field" role="group" aria-label={t("library.own", { search: name })}>
    <h3>{t("library.own", { search: name })}</h3>
    <div class="tiles tiles--wide library">
      {categoryOptions().map(([category, label]) => (
        <button key={category} type="button" class="tile" onClick={() => onPick({ id: ownPowerId(), name, category })}>
          <b class="name">{label}</b>
          <small>{t(`library.own.${category}`)}</small>
        </button>
      ))}
    </div>
  </section>
);
