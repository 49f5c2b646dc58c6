import { Plus } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { isBusy, isGm, send, view } from "../connection/current";
import { api, newId } from "../connection/http";
import { t } from "../i18n";
import type { Command, Power, Sheet, SheetCheck } from "../protocol";
import { Button, Choice, classes, Form, Stepper, TextField, type Option } from "../ui/controls";
import { closeDialog, closeDialogs, Dialog } from "../ui/dialogs";
import { EMBLEMS, type EmblemName } from "../ui/Emblem";
import { PowerEditor } from "./PowerEditor";

const CHECK_PAUSE_MS = 120;

/** The server does the sums. Names do not matter to them, so blank ones are filled in for the check. */
function useCheck(sheet: Sheet): SheetCheck | undefined {
  const [check, setCheck] = useState<SheetCheck>();
  const body = JSON.stringify({ ...sheet, name: "?", powers: sheet.powers?.map((power) => ({ ...power, name: "?" })) });
  useEffect(() => {
    let current = true;
    const ask = () =>
      api<SheetCheck>("sheets/check", undefined, JSON.parse(body) as object).then(
        (made) => current && setCheck(made),
        () => {},
      );
    const timer = setTimeout(() => void ask(), CHECK_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [body]);
  return check;
}

function SheetEditor({
  sheet,
  onChange,
  onSave,
}: {
  sheet: Sheet;
  onChange: (change: Partial<Sheet>) => void;
  onSave: () => unknown;
}) {
  const check = useCheck(sheet);
  const powers = sheet.powers ?? [];
  const setPower = (id: string, ...replacement: Power[]) =>
    onChange({ powers: powers.flatMap((power) => (power.id === id ? replacement : [power])) });
  const emblems = (Object.keys(EMBLEMS) as EmblemName[]).map((name): Option<string> => [
    name,
    t(`emblem.${name}`),
    EMBLEMS[name],
  ]);
  return (
    <Form onSubmit={onSave}>
      <TextField label={t("name")} value={sheet.name} onChange={(name) => onChange({ name })} />
      <div class="icons-only">
        <Choice
          label={t("sheet.emblem")}
          options={emblems}
          chosen={[sheet.emblem]}
          onPick={(emblem) => onChange({ emblem })}
        />
      </div>
      <div class="row">
        {(["rank", "energy", "recovery", "vigour"] as const).map((name) => (
          <Stepper
            key={name}
            label={t(name)}
            min={1}
            value={sheet[name]}
            onChange={(value) => onChange({ [name]: value })}
          />
        ))}
      </div>
      <small>{t("sheet.prices")}</small>
      {powers.map((power) => (
        <PowerEditor
          key={power.id}
          power={power}
          onChange={(changed) => setPower(power.id, changed)}
          onRemove={() => setPower(power.id)}
        />
      ))}
      <Button
        icon={Plus}
        onClick={() =>
          onChange({ powers: [...powers, { id: newId(), name: "", category: powers.length ? "def" : "off_c" }] })
        }
      >
        {t("sheet.add_power")}
      </Button>
      <footer class="budget">
        <div role="status">
          <b class={classes("name", !!check?.problems.length && "is-vigour")}>
            {check && t("sheet.points", { ...check.hero_points })}
          </b>
          {check?.problems.map(({ code, field }) => (
            <small key={code + field}>{t(`problem.${code}`)}</small>
          ))}
        </div>
        <Button look="primary" submit disabled={isBusy()}>
          {t(isGm() && check?.problems.length ? "sheet.save_anyway" : "save")}
        </Button>
      </footer>
    </Form>
  );
}

export function NewSheetDialog({ kind, command }: { kind: "hero" | "npc"; command: (sheet: Sheet) => Command }) {
  const rank = view().table.settings.hero_rank ?? 5;
  const [sheet, setSheet] = useState<Sheet>({
    name: "",
    rank,
    energy: rank,
    recovery: Math.max(1, rank - 1),
    vigour: rank,
    emblem: kind === "hero" ? "star" : "skull",
  });
  return (
    <Dialog title={t(`${kind}.own`)} wide>
      <SheetEditor
        sheet={sheet}
        onChange={(change) => setSheet({ ...sheet, ...change })}
        onSave={async () => (await send(command(sheet))) && closeDialogs()}
      />
    </Dialog>
  );
}

/** Only the fields touched here are sent, so that someone else's edit of another field holds too. */
export function EditSheetDialog({ character }: { character: string }) {
  const [changes, setChanges] = useState<Partial<Sheet>>({});
  const saved = view().characters[character]?.sheet;
  const save = async () => (await send({ type: "edit_character", character, sheet: changes })) && closeDialog();
  return (
    <Dialog title={t("sheet.edit")} wide>
      {saved && (
        <SheetEditor
          sheet={{ ...saved, ...changes }}
          onChange={(change) => setChanges({ ...changes, ...change })}
          onSave={save}
        />
      )}
    </Dialog>
  );
}
