import { isBusy, isGm, send } from "../../../connection/current";
import { t } from "../../../i18n";
import { MAX_AMOUNT } from "../../../protocol";
import { Button, Fold, Select, TextField } from "../../../ui/controls";
import { formDraft } from "../../../ui/editing/drafts";
import { lifestyleName, LIFESTYLES } from "../scales";
import { Corrections } from "./Corrections";
import { type RecordProps } from "./props";

export function Money({ id: character, character: { savings }, record, own }: RecordProps) {
  const [{ level, name }, set] = formDraft(`purchase/${character}`, {
    level: Math.min(5, record.lifestyle + 1),
    name: "",
  });
  const levels = (label: (level: number) => string) =>
    LIFESTYLES.map((each): [string, string] => [`${each}`, label(each)]);
  return (
    <section class="stack">
      <h3>{t("money")}</h3>
      <dl class="ratings ratings--wide">
        <div>
          <dt>{t("lifestyle")}</dt>
          <dd>{lifestyleName(record.lifestyle)}</dd>
        </div>
        <div>
          <dt>{t("thing.savings")}</dt>
          <dd>{savings}</dd>
        </div>
        <div>
          <dt>{t("thing.debts")}</dt>
          <dd>{record.debts}</dd>
        </div>
      </dl>
      {own && (
        <Fold title={t("money.spend")}>
          <TextField label={t("money.item")} optional value={name} onChange={(typed) => set({ name: typed })} />
          <Select
            label={t("money.level")}
            value={`${level}`}
            options={levels((each) =>
              t("money.price", { level: lifestyleName(each), price: record.prices[each] ?? 0 }),
            )}
            onChange={(picked) => set({ level: Number(picked) })}
          />
          <div class="row">
            <Button
              look="foe"
              disabled={isBusy()}
              onClick={async () =>
                (await send({ type: "purchase", character, level, name: name.trim() || null })) && set({ name: "" })
              }
            >
              {t("money.buy")}
            </Button>
            <Button disabled={isBusy()} onClick={() => send({ type: "borrow", character })}>
              {t("money.borrow")}
            </Button>
            {record.debts > 0 && (
              <Button disabled={isBusy()} onClick={() => send({ type: "repay", character })}>
                {t("money.repay")}
              </Button>
            )}
          </div>
        </Fold>
      )}
      {isGm() && (
        <Select
          label={t("money.change")}
          value={`${record.lifestyle}`}
          options={levels(lifestyleName)}
          onChange={(picked) => send({ type: "adjust_character", character, lifestyle: Number(picked) })}
        />
      )}
      <Corrections
        id={character}
        fields={[
          ["savings", savings ?? 0, 0, MAX_AMOUNT],
          ["debts", record.debts, 0, MAX_AMOUNT],
        ]}
      />
    </section>
  );
}
