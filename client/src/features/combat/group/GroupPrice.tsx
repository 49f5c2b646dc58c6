import { TriangleAlert } from "lucide-preact";
import { combatant, isBusy, send } from "../../../connection/current";
import { t } from "../../../i18n";
import type { GroupQuote, GroupTurn, VolleyChoice } from "../../../protocol";
import { classes } from "../../../ui/controls";
import { nameOf } from "../../../ui/names";
import { Segments } from "../../../ui/quantities";
import { shortName } from "../../../ui/shortNames";
import { span } from "../words";
import { fallenOf } from "./order";

const attackersOf = ({ members }: GroupQuote) => members.filter(({ target }) => target);
const strengthsOf = (quote: GroupQuote) => attackersOf(quote).map(({ strength = 0 }) => strength);

export function Strengths({
  quotes,
  chosen,
  onPick,
}: {
  quotes: GroupQuote[];
  chosen: GroupQuote;
  onPick: (tokens: number) => void;
}) {
  if (!attackersOf(chosen).length) return <small>{t("group.then")}</small>;
  return (
    <div class="field" role="group" aria-label={t("group.strength")}>
      <div class="spread">
        <span class="label">{t("group.strength")}</span>
        <small>{t("group.then")}</small>
      </div>
      <div class="group__strengths">
        {quotes.map((quote) => {
          const [attackers, strength] = [attackersOf(quote), Math.max(...strengthsOf(quote))];
          return (
            <button
              key={quote.tokens}
              type="button"
              aria-keyshortcuts={`${strength}`}
              aria-pressed={quote === chosen}
              onClick={() => onPick(quote.tokens)}
            >
              <b>
                <span class="visually-hidden">{t("strength")} </span>
                {strength}
              </b>
              <span> {t("ladder.pay", { count: span(attackers.map(({ paid }) => paid)) })}</span>
              <span class="is-defence">
                {" "}
                {t("ladder.keeps", { count: span(attackers.map(({ reserve }) => reserve)) })}
              </span>
            </button>
          );
        })}
      </div>
    </div>
  );
}

const lossOf = ({ vigour }: VolleyChoice, id: string) => Math.max(0, (combatant(id)?.vigour ?? 0) - vigour);

/** The working is shown for one target. Several get a line each. */
export function Forecast({ quote: { defences } }: { quote: GroupQuote }) {
  const all = Object.entries(defences);
  if (!all.length) return null;
  return (
    <div class="group__forecast" title={t("group.loses.hint")}>
      {all.map(([id, best]) => (
        <div key={id} class="spread">
          <b class="name">
            {t(best.vigour ? "group.loses" : "group.knocks_out", {
              name: shortName(nameOf(id)),
              count: lossOf(best, id),
            })}
          </b>
          <Segments count={best.vigour} losing={lossOf(best, id)} of={combatant(id)?.max_vigour ?? null} />
        </div>
      ))}
      {all.length === 1 && all[0] && <Blows blows={all[0][1].blows} />}
      {all.length === 1 && <small class="group__assumes">{t("group.loses.hint")}</small>}
    </div>
  );
}

/** Each attack is shown as its sum: strength, less defence, is damage. */
function Blows({ blows }: Pick<VolleyChoice, "blows">) {
  return (
    <span class="blows">
      {blows.map(({ strength, defence, damage }, index) => (
        <small key={index} role="img" aria-label={t("group.blow", { strength, defence, damage })}>
          {strength}−<i class="shield" />
          {defence}=<b class={classes(damage > 0 && "is-vigour")}>{damage}</b>
        </small>
      ))}
    </span>
  );
}

export function GoButton({ command, quote, ready }: { command: GroupTurn; quote: GroupQuote; ready: boolean }) {
  const { members } = quote;
  const [strengths, all] = [strengthsOf(quote), members.length];
  const count = strengths.length || members.filter(({ at }) => at).length;
  const title = !strengths.length ? "group.advance" : count < all ? "group.some_attack" : "group.attack";
  const fallen = fallenOf(quote).length;
  return (
    <button type="button" class="go" aria-keyshortcuts="a" disabled={!ready || isBusy()} onClick={() => send(command)}>
      <b>{t(title, { count })}</b>
      {fallen > 0 && (
        <small class="go__warning">
          <TriangleAlert size={14} aria-hidden />
          {t("group.fall", { count: fallen })}
        </small>
      )}
      {strengths.length > 0 && <b>{t("group.each", { strength: span(strengths), count })}</b>}
      <small>{t("group.paid", { count: members.reduce((sum, { paid }) => sum + paid, 0) })}</small>
    </button>
  );
}
