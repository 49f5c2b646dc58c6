import { Trash2 } from "lucide-preact";
import { isGm, send, view } from "../../../connection/current";
import { signed, t } from "../../../i18n";
import { MAX_FAME, MAX_REGARD, type SetRelationship } from "../../../protocol";
import { Button, Fold, Form, IconButton, Stepper, TextField } from "../../../ui/controls";
import { formDraft } from "../../../ui/editing/drafts";
import { keepRemoved, Removed } from "../../../ui/editing/Removed";
import { bandName } from "../scales";
import { Corrections } from "./Corrections";
import { type RecordProps } from "./props";

export function Reputation({ id, record, own }: RecordProps) {
  const { reputation, relationships } = view().table.settings;
  const bonds = Object.entries(view().campaign.relationships)
    .filter(([, { character }]) => character === id)
    .sort(([, a], [, b]) => Number(a.by_gm) - Number(b.by_gm));
  const place = `relationships/${id}`;
  return (
    <section class="stack">
      <h3>{t("standing")}</h3>
      {reputation && (
        <>
          <dl class="ratings ratings--wide">
            {(["fame", "civilian_fame", "morality"] as const).map((field) => (
              <div key={field}>
                <dt>
                  {t(`thing.${field}`)} <small>{bandName(field === "morality" ? field : "fame", record[field])}</small>
                </dt>
                <dd>{record[field]}</dd>
              </div>
            ))}
          </dl>
          <Corrections
            id={id}
            fields={[
              ["fame", record.fame, 0, MAX_FAME],
              ["civilian_fame", record.civilian_fame, 0, MAX_FAME],
              ["morality", record.morality, -MAX_REGARD, MAX_REGARD],
            ]}
          />
        </>
      )}
      {relationships &&
        bonds.map(([relationship, { name, score, by_gm: byGm }]) => (
          <div key={relationship} class="spread bond">
            <span>
              <b>{name}</b> {signed(score)}{" "}
              <small>
                {bandName("relationship", score)}
                {byGm && ` · ${t("gm")}`}
              </small>
            </span>
            {isGm() && (
              <Stepper
                label={name}
                min={-MAX_REGARD}
                max={MAX_REGARD}
                value={score}
                onChange={(moved) =>
                  send({ type: "set_relationship", character: id, relationship, name, score: moved })
                }
              />
            )}
            {(isGm() || (own && !byGm)) && (
              <IconButton
                icon={Trash2}
                label={t("remove.named", { name })}
                onClick={async () =>
                  (await send({ type: "end_relationship", relationship })) &&
                  keepRemoved(place, name, {
                    type: "set_relationship",
                    character: id,
                    name,
                    score,
                    by_gm: isGm() ? byGm : null,
                  } satisfies SetRelationship)
                }
              />
            )}
          </div>
        ))}
      {relationships && own && <Removed place={place} onRestore={send} />}
      {relationships && own && (
        <Fold title={t(isGm() ? "relationship.add_gm" : "relationship.add")}>
          <NewRelationship character={id} />
        </Fold>
      )}
    </section>
  );
}

function NewRelationship({ character }: { character: string }) {
  const [{ name, score }, set] = formDraft(`relationship/${character}`, { name: "", score: 0 });
  return (
    <Form
      onSubmit={async () =>
        (await send({ type: "set_relationship", character, name, score })) && set({ name: "", score: 0 })
      }
    >
      <div class="row row--end">
        <TextField label={t("relationship.with")} value={name} onChange={(typed) => set({ name: typed })} />
        <Stepper
          label={bandName("relationship", score)}
          min={-MAX_REGARD}
          max={MAX_REGARD}
          value={score}
          onChange={(picked) => set({ score: picked })}
        />
        <Button submit>{t("add")}</Button>
      </div>
    </Form>
  );
}
