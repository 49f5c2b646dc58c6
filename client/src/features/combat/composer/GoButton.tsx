import { TriangleAlert } from "lucide-preact";
import { isBusy } from "../../../connection/current";
import { rich, t } from "../../../i18n";
import type { Quote } from "../../../protocol";
import { tokenSum } from "../words";

export interface GoProps {
  title: string;
  verb: string;
  outcome: string;
  warns: boolean;
  quote: Quote;
  isScaled: boolean;
  ready: boolean;
  onPress: () => unknown;
}

/** This is what a big button says under its title: the outcome, the strength and the price. */
export function GoDetails({ outcome, warns, quote, isScaled }: GoProps) {
  const fee = quote.paid - quote.working.tokens - (quote.approach ?? 0);
  const { tokens, early, halves, late } = quote.working;
  const isPlainHalf = halves?.length === 1 && !early && !late && !quote.approach;
  return (
    <>
      <small class={warns ? "go__warning" : undefined}>
        {warns && <TriangleAlert size={14} aria-hidden />}
        {outcome}
      </small>
      <b>
        {isScaled ? t("strength.n", { strength: quote.working.strength }) : t("tokens.or_free", { count: quote.paid })}
      </b>
      {isScaled && (
        <small>
          {isPlainHalf ? [rich("sum.tokens", { count: tokens }), t("composer.at_half")] : tokenSum(quote.working)}
          {!!quote.approach && ` + ${t("approach.price", { count: quote.approach })}`}
          {fee > 0 && ` · ${t("sum.fee", { count: fee })}`}
        </small>
      )}
    </>
  );
}

export const GoButton = (props: GoProps) => (
  <button type="button" class="go" aria-keyshortcuts="a" disabled={!props.ready || isBusy()} onClick={props.onPress}>
    <b>{props.title}</b>
    <GoDetails {...props} />
  </button>
);
