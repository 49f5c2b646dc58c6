import { History } from "lucide-preact";
import { t } from "../../../i18n";
import type { Pairing } from "../../../protocol";
import { Button } from "../../../ui/controls";
import { useAttempt } from "../../../ui/useAttempt";
import { objectiveResult, rescueResult } from "../../combat/results";
import { VigourChart } from "./VigourChart";
import { causeText, say } from "./words";

export const titleOf = ({ heroes, npcs }: Pairing) =>
  t("rehearsal.pairing", { heroes: t(`style.${heroes}`), npcs: t(`style.${npcs}`) });

function resultOf({ winner, ending, rounds, margin }: Pairing): string {
  if (winner === "none") return say(`ending.${ending}`, { rounds });
  const left = say("fight.margin", { winner, left: margin[winner], down: margin.heroes_down });
  return `${say("fight.won", { winner, rounds })} ${left}`;
}

export function Fight({ pairing, onWatch }: { pairing: Pairing; onWatch: () => Promise<unknown> }) {
  const [busy, attempt] = useAttempt();
  const { causes, first_to_fall: first, objectives = [], rescues = [] } = pairing;
  const story = [resultOf(pairing), ...causes.map((cause) => `${causeText(cause)}.`)];
  if (first && !causes.some(({ kind }) => kind === "early_fall")) story.push(t("rehearsal.first", { name: first }));
  return (
    <section class="panel stack">
      <b>{titleOf(pairing)}</b>
      {[story.join(" "), ...objectives.map(objectiveResult), ...rescues.map(rescueResult)].map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      <VigourChart vigour={pairing.vigour} />
      <Button look="primary" icon={History} disabled={busy} onClick={() => attempt(onWatch)}>
        {t("replay.watch")}
      </Button>
    </section>
  );
}

/** The table has a row for each style of the heroes and a column for each style of their foes. */
export function Outcomes({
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
                  <b>
                    {pairing.ending === "decided" ? t(`rehearsal.${pairing.winner}`) : say(`cell.${pairing.ending}`)}
                  </b>{" "}
                  {t("round.short", { round: pairing.rounds })}
                </button>
              </td>
            ))}
        </tr>
      ))}
    </table>
  );
}
