import { signed, t } from "../../../i18n";
import type { Quote, TeamTotal } from "../../../protocol";
import { classes } from "../../../ui/controls";

const TALLEST_STACK = 7;
const MOST_IN_WORDS = 8;
const [WIDEST_ROW, PHONE_ROW] = [10, 8];

/** This gives the columns that share `count` cells evenly between the fewest rows. */
const evenly = (count: number, most: number) => Math.ceil(count / Math.ceil(count / most));

/** Amounts that waste tokens get no second row on a phone, though the greatest and the chosen one stay on offer. */
export const withoutMuchWaste = (quotes: Quote[], chosen: Quote): Quote[] =>
  quotes.filter(
    ({ wasteful, tokens }, index) =>
      !wasteful || index < PHONE_ROW - 1 || index === quotes.length - 1 || tokens === chosen.tokens,
  );

/** Each amount is drawn as the chips that it pays under the shields that it keeps, because unspent tokens defend. */
export function Ladder({
  quotes,
  chosen,
  disabled,
  needed,
  vigour,
  onPick,
}: {
  quotes: Quote[];
  chosen?: Quote;
  disabled?: boolean;
  /** With this, the team's total is the progress of an objective that needs so much. */
  needed?: number;
  /** This much damage would knock the target out. */
  vigour?: number | null;
  onPick: (quote: Quote) => unknown;
}) {
  const drawn = quotes.length <= MOST_IN_WORDS && quotes.every(({ paid, reserve }) => paid + reserve <= TALLEST_STACK);
  const isLong = quotes.length > MOST_IN_WORDS;
  return (
    <div
      class={classes("ladder", isLong && "ladder--long", quotes.length >= MOST_IN_WORDS - 1 && "ladder--tight")}
      style={{ "--columns": evenly(quotes.length, WIDEST_ROW), "--phone-columns": evenly(quotes.length, PHONE_ROW) }}
      role="group"
      aria-label={t("strength")}
    >
      {quotes.map((quote) => (
        <button
          key={quote.tokens}
          type="button"
          class={classes(quote.wasteful && "is-wasteful")}
          aria-keyshortcuts={`${quote.working.strength}`}
          aria-pressed={quote.tokens === chosen?.tokens}
          disabled={disabled}
          onClick={() => onPick(quote)}
        >
          <b>
            <span class="visually-hidden">{t("strength")} </span>
            {quote.working.strength}
          </b>
          {drawn && (
            <span class="ladder__stack">
              {Array.from({ length: quote.reserve + quote.paid }, (_, index) => (
                <i key={index} class={index < quote.reserve ? "shield" : "chip"} />
              ))}
            </span>
          )}
          <span class={quote.team ? "visually-hidden" : "ladder__words"}>{t("ladder.pay", { count: quote.paid })}</span>
          <span class="ladder__words is-defence">{t("ladder.keeps", { count: quote.reserve })}</span>
          <Brief quote={quote} vigour={vigour} />
          {quote.team && <Total team={quote.team} needed={needed} />}
          {!!quote.sheltered?.length && quote.sheltered.every(({ blocked }) => blocked) && (
            <span>{t("outcome.blocked")}</span>
          )}
        </button>
      ))}
    </div>
  );
}

/** Where the words have no room, these shapes stand for them: the price, and the damage that the button promises or else what is kept. */
function Brief({ quote, vigour }: { quote: Quote; vigour?: number | null }) {
  const { paid, reserve, unless_helped: damage = quote.certain } = quote;
  const falls = !!vigour && !!damage && damage >= vigour;
  return (
    <span class="ladder__brief" aria-hidden>
      <span data-value={paid}>
        <i class="chip" />
      </span>
      {!quote.team && (
        <span
          class={classes(falls && "ladder__falls")}
          data-value={falls ? t("ladder.falls") : damage ? `−${damage}` : (damage ?? reserve)}
        >
          {!falls && <i class={damage === undefined ? "shield" : classes("segment", !damage && "is-empty")} />}
        </span>
      )}
    </span>
  );
}

function Total({ team: { total, settles, is_spare: isSpare }, needed }: { team: TeamTotal; needed?: number }) {
  const isWork = needed !== undefined;
  const figure = isWork ? `${total}/${needed}` : settles ? t("ladder.falls") : signed(-total || 0);
  return (
    <span class={classes("ladder__total", settles && !isSpare && "is-settled", isWork && "is-work")}>
      <span class="visually-hidden">{t("ladder.team")} </span>
      {!isWork && !settles && <i class={classes("segment", !total && "is-empty")} aria-hidden />}
      {figure}
    </span>
  );
}
