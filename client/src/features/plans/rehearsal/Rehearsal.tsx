import { FlaskConical } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { session, view } from "../../../connection/current";
import { listed, t } from "../../../i18n";
import { refusalText } from "../../../i18n/refusals";
import type { Pairing, RehearsalBegun, RehearsalEnded } from "../../../protocol";
import { Button } from "../../../ui/controls";
import { closeDialog, Dialog, openDialog } from "../../../ui/dialogs";
import { tickedParty } from "../../characters/lineUp";
import { layOut } from "../../exploring/layOut";
import { fetchReplay, openReplay } from "../../replay/playback";
import { Gauge } from "../Gauge";
import { LaidOutNotice } from "../LaidOutNotice";
import { Fight, Outcomes, titleOf } from "./Fights";
import { Roles, Stakes, Summary } from "./Summary";
import { Tuning } from "./Tuning";
import { useLines, type Heard } from "./useLines";
import { say } from "./words";
import "./rehearsal.css";

type Line = RehearsalBegun | Pairing | RehearsalEnded;

interface Done {
  lines: Heard<Line>[];
  picked: number;
  basis: string;
}

/** This is what a plan's rehearsal rests on, so that the page can tell when its results no longer hold. */
function basisOf(plan: string | undefined): string {
  const stored = session().storedView.value;
  const { content, balance } = stored?.campaign.plans[plan ?? ""] ?? {};
  if (!stored || !content) return "";
  const sheets = Object.entries(stored.characters)
    .filter(([id, { kind }]) => kind === "hero" || content.cast?.some(({ character }) => character === id))
    .map(([, { sheet, states, attendance, binned }]) => [sheet, states, attendance, binned]);
  return JSON.stringify([content, balance, sheets, view().table.settings, tickedParty()]);
}

const namesOf = (party: string[]) => listed(party.flatMap((id) => view().characters[id]?.sheet?.name ?? []));

/** Without a `plan`, the dialog rehearses the current fight. `done` restores its results after a replay. */
export function RehearsalDialog({ plan, done }: { plan?: string; done?: Done }) {
  const { lines, isRunning, start } = useLines<Line>("rehearsal", done?.lines);
  const [picked, setPicked] = useState(done?.picked ?? 0);
  const [basis, setBasis] = useState(done?.basis ?? basisOf(plan));
  const [showsDetail, setShowsDetail] = useState(!!done);
  const begun = lines.find((line) => line.type === "begun");
  const ended = lines.find((line) => line.type === "ended");
  const refusal = lines.find((line) => line.type === "refused");
  const pairings = lines.filter((line) => line.type === "pairing");
  const won = pairings.filter(({ winner }) => winner === "heroes").length;
  const party = plan ? tickedParty() : undefined;
  const shown = pairings[picked];
  const isStale = !isRunning && basis !== basisOf(plan);

  function rehearse() {
    setBasis(basisOf(plan));
    start({ plan, party });
  }
  useEffect(() => void (done || rehearse()), []);

  async function watch(pairing: Pairing) {
    const asked = { plan, party, heroes: pairing.heroes, npcs: pairing.npcs, digest: begun?.digest };
    openReplay(await fetchReplay("rehearsal/replay", asked), {
      title: titleOf(pairing),
      afterwards: () => openDialog(<RehearsalDialog plan={plan} done={ended && { lines, picked, basis }} />),
    });
  }

  return (
    <Dialog title={[t("rehearsal"), view().campaign.plans[plan ?? ""]?.content.name].filter(Boolean).join(" · ")} wide>
      {refusal && (
        <p class="warning" role="alert">
          {refusalText(refusal)}
        </p>
      )}
      {plan && <LaidOutNotice plan={plan} onLayOut={() => layOut(plan)} />}
      {isRunning && (
        <div class="rehearsal__progress">
          <small>{begun && say("so_far", { played: pairings.length, total: begun.pairings, won })}</small>
          <progress aria-label={t("rehearsal")} value={pairings.length} max={begun?.pairings ?? 1} />
          <Button onClick={closeDialog}>{t("cancel")}</Button>
        </div>
      )}
      {party && !isStale && !refusal && <small>{say("party", { names: namesOf(party) })}</small>}
      {ended && !isStale && <Summary ended={ended} />}
      {ended && begun && !isStale && (
        <small>{say("not_the_gauge", { gauge: t(`gauge.${begun.balance.verdict}`) })}</small>
      )}
      {ended && !isStale && <Stakes pairings={pairings} />}
      {ended && begun && plan && (
        <Tuning
          rehearsed={{ plan, party, digest: begun.digest, danger: ended.verdict.danger }}
          level={ended.verdict.level}
          isStale={isStale}
        />
      )}
      {ended && !plan && <small>{say("tune.only_plans")}</small>}
      {isStale && (
        <div class="row">
          <p role="status">{say("stale")}</p>
          <Button icon={FlaskConical} onClick={rehearse}>
            {say("again")}
          </Button>
        </div>
      )}
      {begun && shown && !isStale && (
        <details class="fold" open={showsDetail} onToggle={(event) => setShowsDetail(event.currentTarget.open)}>
          <summary>{say("details")}</summary>
          <div class="stack">
            <Gauge balance={begun.balance} />
            <Outcomes pairings={pairings} shown={shown} onPick={(pairing) => setPicked(pairings.indexOf(pairing))} />
            <Fight pairing={shown} onWatch={() => watch(shown)} />
            {ended && <Roles ended={ended} />}
          </div>
        </details>
      )}
    </Dialog>
  );
}
