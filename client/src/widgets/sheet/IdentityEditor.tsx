import { t } from "../../i18n";
import { MAX_CIVILIAN_LENGTH, MAX_LOOK_LENGTH, MAX_ORIGIN_LENGTH, type Identity } from "../../protocol";
import { TextField } from "../../ui/controls";
import { BLANKS } from "../../ui/editing/changes";
import { Secrecy } from "./Identity";

const LONGEST = { civilian: MAX_CIVILIAN_LENGTH, look: MAX_LOOK_LENGTH, origin: MAX_ORIGIN_LENGTH };

export function IdentityEditor({ value, onChange }: { value?: Identity | null; onChange: (value: Identity) => void }) {
  const identity = { ...BLANKS.identity, ...value };
  return (
    <section class="stack">
      <h3>{t("identity")}</h3>
      <TextField
        label={t("thing.civilian")}
        hint={t("identity.example")}
        optional
        maxLength={LONGEST.civilian}
        value={identity.civilian}
        onChange={(civilian) => onChange({ ...identity, civilian })}
      />
      {(["look", "origin"] as const).map((part) => (
        <label key={part} class="field">
          <span class="label">{t(`thing.${part}`)}</span>
          <textarea
            rows={part === "look" ? 2 : 3}
            maxLength={LONGEST[part]}
            value={identity[part]}
            onInput={(event) => onChange({ ...identity, [part]: event.currentTarget.value })}
          />
        </label>
      ))}
      <Secrecy secret={identity.secret} onChange={(secret) => onChange({ ...identity, secret })} />
    </section>
  );
}
