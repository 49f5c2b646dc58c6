import { useEffect, useState } from "preact/hooks";
import { session, view } from "../../connection/current";
import { api } from "../../connection/http";
import type { Balance, Balances } from "../../protocol";
import { tickedParty } from "../characters/lineUp";

/**
 * The view rates each plan against all who are present, and the GM's ticks stay in this browser. Once one changes, the
 * server is asked for the balances against the ticked party. A plan that is missing here keeps the view's.
 */
export function useBalances(): Record<string, Balance> {
  const [rated, setRated] = useState<Balances["plans"]>({});
  const party = tickedParty();
  const { campaign, characters } = view();
  const plans = Object.entries(campaign.plans).map(([id, { content }]) => [id, content.cast]);
  const sheets = Object.values(characters).map(({ sheet, binned }) => [sheet, binned]);
  useEffect(() => {
    if (!party || !plans.length) return setRated({});
    const asking = new AbortController();
    api<Balances>(session().path("balances"), session().token, { party }, { signal: asking.signal }).then(
      (answer) => setRated(answer.plans),
      () => asking.signal.aborted || setRated({}),
    );
    return () => asking.abort();
  }, [party && JSON.stringify([party, plans, sheets])]);
  return rated;
}
