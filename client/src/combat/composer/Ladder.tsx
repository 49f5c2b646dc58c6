import { t } from "../../i18n";
import type { Quote } from "../../protocol";
import { classes } from "../../ui/controls";

const TALLEST_STACK = 7;

/** Every amount, as the chips that it pays under the shields that it keeps. */
export function Ladder({
  quotes,
  chosen,
  onPick,
}: {
  quotes: Quote[];
  chosen?: Quote;
  onPick: (quote: Quote) => unknown;
}) {
  const drawn = quotes.length <= TALLEST_STACK && quotes.every(({ paid, reserve }) => paid + reserve <= TALLEST_STACK);
  return (
    <div class={classes("ladder", drawn && "ladder--drawn")} role="group" aria-label={t("strength")}>
      {quotes.map((quote) => (
        <button
          key={quote.tokens}
          type="button"
          class={classes(quote.wasteful && "is-wasteful")}
          aria-pressed={quote.tokens === chosen?.tokens}
          aria-label={t("ladder.label", { strength: quote.working.strength, paid: quote.paid, kept: quote.reserve })}
          onClick={() => onPick(quote)}
        >
          <b>{quote.working.strength}</b>
          {drawn && (
            <span class="ladder__stack">
              {Array.from({ length: quote.reserve + quote.paid }, (_, index) => (
                <i key={index} class={index < quote.reserve ? "shield" : "chip"} />
              ))}
            </span>
          )}
          <span>{t("ladder.pay", { count: quote.paid })}</span>
          <span class="is-defence">{t("ladder.keeps", { count: quote.reserve })}</span>
        </button>
      ))}
    </div>
  );
}
