import { History } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { session, view } from "../../connection/current";
import { jsonLines, refusalOf, Refused, request, UNREACHABLE } from "../../connection/http";
import { queued } from "../../connection/queue";
import { listed, t } from "../../i18n";
import { refusalText } from "../../i18n/refusals";
import type { Pairing, Refusal, RehearsalBegun, RehearsalEnded } from "../../protocol";
import { Button } from "../../ui/controls";
import { closeDialog, Dialog, openDialog } from "../../ui/dialogs";
import { useAttempt } from "../../ui/useAttempt";
import { tickedParty } from "../characters/lineUp";
import { objectiveResult, rescueResult } from "../combat/words";
import { fetchReplay, openReplay } from "../replay/playback";
import { Gauge } from "./Gauge";
import { VigourChart } from "./VigourChart";

type Report = RehearsalBegun | Pairing | RehearsalEnded | (Refusal & { type: "refused" });

/** Closing the dialog aborts the request, which makes the server cancel the rehearsal. */
function useRehearsal(plan: string | undefined, done: Report[] = []): Report[] {
  const [reports, setReports] = useState(done);
  useEffect(() => {
    if (done.length) return;
    const cancellation = new AbortController();
    async function listen(headers: Record<string, string>) {
      const answer = await request(
        session().path("rehearsal"),
        session().token,
        { plan, party: plan && tickedParty() },
        { signal: cancellation.signal, headers },
      );
      for await (const heard of jsonLines<Report>(answer)) {
        setReports((earlier) => [...earlier, heard]);
        if (heard.type === "ended" || heard.type === "refused") return;
      }
      throw new Refused(UNREACHABLE);
    }
    queued(listen).catch((error) => setReports((earlier) => [...earlier, { type: "refused", ...refusalOf(error) }]));
    return () => cancellation.abort();
  }, []);
  return reports;
}

/** Without a `plan`, the dialog rehearses the current fight. `done` restores its results after a replay. */
export function RehearsalDialog({ plan, done }: { plan?: string; done?: { reports: Report[]; picked: number } }) {
  const reports = useRehearsal(plan, done?.reports);
  const [picked, setPicked] = useState(done?.picked ?? 0);
  const [busy, attempt] = useAttempt();
  const begun = reports.find((report) => report.type === "begun");
  const ended = reports.find((report) => report.type === "ended");
  const refusal = reports.find((report) => report.type === "refused");
  const pairings = reports.filter((report) => report.type === "pairing");
  const won = (winner: Pairing["winner"]) => pairings.filter((each) => each.winner === winner).length;
  const shown = pairings[picked];

  async function watch({ heroes, npcs }: Pairing) {
    const asked = { plan, party: plan && tickedParty(), heroes, npcs, digest: begun?.digest };
    openReplay(await fetchReplay("rehearsal/replay", asked), {
      title: titleOf({ heroes, npcs }),
      afterwards: () => openDialog(<RehearsalDialog plan={plan} done={ended && { reports, picked }} />),
    });
  }

  return (
    <Dialog title={[t("rehearsal"), view().campaign.plans[plan ?? ""]?.content.name].filter(Boolean).join(" · ")} wide>
      {refusal && (
        <p class="warning" role="alert">
          {refusalText(refusal)}
        </p>
      )}
      {!ended && !refusal && (
        <div class="row row--tight">
          <progress aria-label={t("rehearsal")} value={pairings.length} max={begun?.pairings ?? 1} />
          <Button onClick={closeDialog}>{t("cancel")}</Button>
        </div>
      )}
      {ended && (
        <p class="name" role="status">
          {t("rehearsal.tally", { won: won("heroes"), lost: won("npcs"), drawn: won("none") })}
        </p>
      )}
      {ended && <Stakes pairings={pairings} />}
      {begun && <Gauge balance={begun.balance} />}
      {shown && (
        <>
          <Outcomes pairings={pairings} shown={shown} onPick={(pairing) => setPicked(pairings.indexOf(pairing))} />
          <section class="panel stack">
            <b>{titleOf(shown)}</b>
            <p>
              {t("rehearsal.outcome", { winner: shown.winner, rounds: shown.rounds })}{" "}
              {shown.first_to_fall && t("rehearsal.first", { name: shown.first_to_fall })}
            </p>
            {[...(shown.objectives ?? []).map(objectiveResult), ...(shown.rescues ?? []).map(rescueResult)].map(
              (result, index) => (
                <p key={index}>{result}</p>
              ),
            )}
            <VigourChart vigour={shown.vigour} />
            <Button look="primary" icon={History} disabled={busy} onClick={() => attempt(() => watch(shown))}>
              {t("replay.watch")}
            </Button>
          </section>
        </>
      )}
      {ended && (
        <section class="stack">
          <h3>{t("rehearsal.unused")}</h3>
          <p>{t("rehearsal.limits")}</p>
          <ul>
            {ended.unused.map(({ name, powers }, index) => (
              <li key={index}>
                <b>{name}</b> · {listed(powers)}
              </li>
            ))}
          </ul>
        </section>
      )}
    </Dialog>
  );
}

/** This says how often each objective was met, and how often the bystanders came through. */
function Stakes({ pairings }: { pairings: Pairing[] }) {
  const total = pairings.length;
  const often = (holds: (pairing: Pairing) => unknown) => ({ count: pairings.filter(holds).length, total });
  const met = (pairings[0]?.objectives ?? []).map(({ name, needed }, index) =>
    t("rehearsal.met", { name, ...often(({ objectives }) => objectives?.[index]?.progress === needed) }),
  );
  const names = new Set(pairings.flatMap(({ rescues = [] }) => rescues.map(({ name }) => name)));
  const spared = [...names].map((name) =>
    t("rehearsal.spared", { name, ...often(({ rescues }) => !rescues?.find((each) => each.name === name)?.fallen) }),
  );
  return (
    <>
      {[...met, ...spared].map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </>
  );
}

const titleOf = ({ heroes, npcs }: Pick<Pairing, "heroes" | "npcs">) =>
  t("rehearsal.pairing", { heroes: t(`style.${heroes}`), npcs: t(`style.${npcs}`) });

/** The table has a row for each style of the heroes and a column for each style of their foes. */
function Outcomes({
  pairings,
  shown,
  onPick,
}: {
  pairings: Pairing[];
  shown: Pairing;
  onPick: (one: Pairing) => void;
}) {
  const styles = (side: "heroes" | "npcs") => [...new Set(pairings.map((pairing) => pairing[side]))];
  return (
    <table class="outcomes">
      <caption>{t("rehearsal.legend")}</caption>
      <tr>
        <td />
        {styles("npcs").map((style) => (
          <th key={style} scope="col">
            {t(`style.${style}`)}
          </th>
        ))}
      </tr>
      {styles("heroes").map((style) => (
        <tr key={style}>
          <th scope="row">{t(`style.${style}`)}</th>
          {pairings
            .filter(({ heroes }) => heroes === style)
            .map((pairing) => (
              <td key={pairing.npcs}>
                <button
                  type="button"
                  class={`is-${pairing.winner}`}
                  aria-pressed={pairing === shown}
                  onClick={() => onPick(pairing)}
                >
                  <b>{t(`rehearsal.${pairing.winner}`)}</b> {t("round.short", { round: pairing.rounds })}
                </button>
              </td>
            ))}
        </tr>
      ))}
    </table>
  );
}
