import { Copy, FlaskConical, Swords, Trash2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { view } from "../../connection/current";
import { t } from "../../i18n";
import { MAX_MAP_METRES, MAX_TEXT_LENGTH, type Plan } from "../../protocol";
import { Button, Check, Stepper, TextField } from "../../ui/controls";
import { closeDialog, closeDialogs, confirmThen, Dialog, openDialog } from "../../ui/dialogs";
import { at, put } from "../../ui/editing/changes";
import { Clashes } from "../../ui/editing/Clashes";
import { keepRemoved, Removed } from "../../ui/editing/Removed";
import { SaveState } from "../../ui/editing/SaveState";
import { useLiveEditor } from "../../ui/editing/useEditor";
import { ImagePicker } from "../../ui/files";
import { MarkdownPreview } from "../../ui/Markdown";
import { copyName } from "../../ui/names";
import { sendAndClose } from "../../ui/sendAndClose";
import { warn } from "../../ui/toasts";
import { layOut } from "../exploring/layOut";
import { DeletedPlans } from "./DeletedPlans";
import { fieldName, valueName } from "./fieldNames";
import { Gauge } from "./Gauge";
import { LaidOutNotice } from "./LaidOutNotice";
import { RehearsalDialog } from "./LazyRehearsal";
import { PlanMap } from "./PlanMap";
import {
  createPlan,
  editablePlan,
  keepDeletedPlan,
  keepIfDeleted,
  withDefaultNames,
  withDefaultPlaces,
} from "./planning";
import { Cast } from "./sections/Cast";
import { Cues } from "./sections/Cues";
import { Extras } from "./sections/Extras";
import type { Removal } from "./sections/Item";
import { Scenery } from "./sections/Scenery";
import { canBeRehearsed, startPlan } from "./starting";
import { useBalances } from "./useBalances";

export function PlanEditor({ id }: { id: string }) {
  const { balance: usual, content: saved } = view().campaign.plans[id] ?? {};
  const balance = useBalances()[id] ?? usual;
  const live = useLiveEditor(editablePlan(id), saved?.name ?? "");
  const { editor, autosave } = live;
  const plan = editor.value;
  useEffect(() => keepIfDeleted(id), [!saved]);
  if (!plan || !usual || !balance)
    return (
      <Dialog title={t("sheet.gone")}>
        <DeletedPlans />
      </Dialog>
    );
  const set = (change: Partial<Plan>) => {
    editor.set(plan, withDefaultPlaces({ ...plan, ...change }));
    // A background can arrive after the editor has been closed.
    autosave.soon(true);
  };
  const removal = (part: string): Removal => {
    const place = `${live.name}/${part}`;
    return {
      place,
      remove: (path, label) => {
        keepRemoved(place, label, { path, value: at(plan, path) });
        editor.change((now) => put(now, path, path.length > 1 ? undefined : null));
      },
      onRestore: ({ path, value }) => editor.change((now) => withDefaultPlaces(put(now, path, value))),
    };
  };
  // Nothing is started or rehearsed from a plan other than the one on screen.
  const then = (next: () => unknown) => async () => {
    if (await autosave.now()) return next();
    if (editor.clashes.length) warn(t("refusal.edit_clash"));
  };
  async function remove() {
    editor.draft.value = undefined;
    if (plan && (await sendAndClose({ type: "delete_plan", plan: id }))) keepDeletedPlan(id, plan);
  }
  const copy = async () => {
    closeDialog();
    const made = await createPlan({
      ...withDefaultNames(plan),
      name: copyName(plan.name),
    });
    if (made) openDialog(<PlanEditor key={made} id={made} />);
  };
  return (
    <Dialog title={t("plan")} wide>
      <TextField label={t("plan.name")} value={plan.name} onChange={(name) => set({ name })} />
      <SaveState of={live} hint={t("plan.saved")} />
      <Clashes
        of={live}
        label={(path) => fieldName(path, [plan, editor.subject.read()])}
        word={valueName}
        only={(path) => path[0] !== "notes"}
      />
      <LaidOutNotice plan={id} onLayOut={then(() => layOut(id))} />
      <Gauge balance={balance} />
      {balance.heroes > 0 && <small>{t("gauge.hint", { edge: balance.edge, heroes: balance.heroes })}</small>}
      <Check label={t("map.use")} value={!!plan.map} onChange={(map) => set({ map })} />
      {plan.map && (
        <>
          <div class="row row--end">
            <ImagePicker
              label={t("map.upload")}
              purpose="background"
              onUploaded={(background, metres) => set({ background, ...(metres && { width_metres: metres }) })}
            />
            {plan.background && (
              <>
                <Stepper
                  label={t("map.width")}
                  min={1}
                  max={MAX_MAP_METRES}
                  fractional
                  value={plan.width_metres ?? 1}
                  onChange={(metres) => set({ width_metres: metres })}
                />
                <Button onClick={() => removal("map").remove(["background"], t("removed.background"))}>
                  {t("remove")}
                </Button>
              </>
            )}
          </div>
          <Removed {...removal("map")} />
        </>
      )}
      <Cast plan={plan} set={set} removal={removal("cast")} />
      <Extras plan={plan} set={set} removal={removal("extras")} />
      <Scenery plan={plan} set={set} removal={removal("scenery")} />
      <Cues plan={plan} set={set} removal={removal("cues")} />
      {plan.map && <PlanMap plan={plan} set={set} />}
      <label class="field">
        <span class="label">{t("plan.notes")}</span>
        <textarea
          rows={3}
          maxLength={MAX_TEXT_LENGTH}
          value={plan.notes}
          onInput={(event) => set({ notes: event.currentTarget.value })}
        />
      </label>
      <MarkdownPreview text={plan.notes ?? ""} />
      <Clashes of={live} label={() => t("plan.notes")} only={(path) => path[0] === "notes"} part="notes" />
      <div class="row">
        <Button icon={Copy} onClick={then(copy)}>
          {t("roster.copy")}
        </Button>
        <Button
          icon={Trash2}
          onClick={() => confirmThen(t("plan.delete.sure", { name: plan.name }), t("plan.delete"), remove)}
        >
          {t("plan.delete")}
        </Button>
      </div>
      {!canBeRehearsed(plan, balance) && <small>{t(balance.heroes ? "rehearsal.no_foe" : "rehearsal.no_hero")}</small>}
      <div class="row plan__actions">
        <Button
          look="primary"
          disabled={!canBeRehearsed(plan, balance)}
          icon={FlaskConical}
          onClick={then(() => openDialog(<RehearsalDialog plan={id} />))}
        >
          {t("rehearsal.run")}
        </Button>
        {!view().encounter && (
          <Button icon={Swords} onClick={then(() => startPlan(id, closeDialogs))}>
            {t("plan.start")}
          </Button>
        )}
        <Button onClick={closeDialog}>{t("plan.done")}</Button>
      </div>
    </Dialog>
  );
}
