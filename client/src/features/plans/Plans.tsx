import { FlaskConical, LibraryBig, Plus, Swords } from "lucide-preact";
import { isBusy, send, session, view } from "../../connection/current";
import { readyMadeEncounters, type Encounter } from "../../content";
import { alphabetical, t } from "../../i18n";
import type { Plan } from "../../protocol";
import { Button } from "../../ui/controls";
import { closeDialogs, closerOfTopDialog, Dialog, openDialog } from "../../ui/dialogs";
import { warn } from "../../ui/toasts";
import { useAttempt } from "../../ui/useAttempt";
import { ExploreButton } from "../exploring/ExploreButton";
import { DeletedPlans } from "./DeletedPlans";
import { drawnMap, uploadDrawnMap } from "./drawnMap";
import { Gauge } from "./Gauge";
import { PlanEditor } from "./LazyPlanEditor";
import { RehearsalDialog } from "./LazyRehearsal";
import { createPlan } from "./planning";
import { canBeRehearsed, startPlan } from "./starting";
import { prepare } from "./readyMade";
import { useBalances } from "./useBalances";

export async function newPlan(content: Partial<Plan> = {}): Promise<void> {
  const id = await createPlan(content);
  if (id) openDialog(<PlanEditor id={id} />);
}

/** A plan is an encounter that the GM has prepared ahead. */
export function Plans() {
  const balances = useBalances();
  const plans = Object.entries(view().campaign.plans).sort(([, a], [, b]) =>
    alphabetical(a.content.name, b.content.name),
  );
  return (
    <>
      {plans.map(([id, { content, balance }]) => (
        <div key={id} class="list-row plan" role="group" aria-label={content.name}>
          <button type="button" class="list-row__main" onClick={() => openDialog(<PlanEditor id={id} />)}>
            <b class="name">{content.name}</b>
            <Gauge balance={balances[id] ?? balance} />
          </button>
          <Button
            icon={FlaskConical}
            disabled={!canBeRehearsed(content, balances[id] ?? balance)}
            onClick={() => openDialog(<RehearsalDialog plan={id} />)}
          >
            {t("rehearsal.run")}
          </Button>
          <ExploreButton plan={id} />
          {!view().encounter && (
            <Button icon={Swords} disabled={isBusy()} onClick={() => startPlan(id, closeDialogs)}>
              {t("plan.start")}
            </Button>
          )}
        </div>
      ))}
      <DeletedPlans />
      <div class="row">
        <Button icon={Plus} disabled={isBusy()} onClick={() => newPlan()}>
          {t("plan.new")}
        </Button>
        <Button icon={LibraryBig} onClick={() => openDialog(<ReadyDialog />)}>
          {t("plan.ready")}
        </Button>
        <ExploreButton />
      </div>
    </>
  );
}

export const PlansDialog = () => (
  <Dialog title={t("plans")} wide>
    <Plans />
  </Dialog>
);

async function add(id: string, encounter: Encounter): Promise<void> {
  const close = closerOfTopDialog();
  const background = await drawnMap(id)
    .then((picture) => uploadDrawnMap(picture, session()))
    .catch(() => null);
  if (!(await prepare({ ...encounter, plan: { ...encounter.plan, background } }, send))) return;
  close();
  if (!background) warn(t("plan.ready.no_picture"));
}

function ReadyDialog() {
  const [busy, attempt] = useAttempt();
  return (
    <Dialog title={t("plan.ready")}>
      <p>{t("plan.ready.text")}</p>
      {Object.entries(readyMadeEncounters()).map(([id, encounter]) => (
        <button key={id} type="button" class="tile" disabled={busy} onClick={() => attempt(() => add(id, encounter))}>
          <b class="name">{encounter.plan.name}</b>
          <small>{encounter.plan.notes}</small>
        </button>
      ))}
    </Dialog>
  );
}
