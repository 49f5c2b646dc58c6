import { computed, effect, untracked } from "@preact/signals";
import { keepPage } from "../connection/keptPage";
import { forgetSheets, keepSheets, ownSheets } from "../connection/keptSheets";
import { seatsAt } from "../connection/seats";
import type { Session } from "../connection/session";
import { fetchAhead } from "./fetchedAhead";

/** While the session lasts, this keeps what its player needs in order to read their sheets with the server off. */
export function keepForLater({ table, token, view, socket }: Session): () => void {
  // As text, the sheets compare equal across the many updates that leave them alone.
  const sheets = computed(() => view.value && JSON.stringify(ownSheets(view.value)));
  let pageIsKept = false;
  return effect(() => {
    const [status, changed] = [socket.status.value, sheets.value];
    untracked(() => {
      const saved = seatsAt(table).find((each) => each.token === token);
      if (status === "rejected" || status === "withdrawn") return forgetSheets(table, saved?.seat);
      const seen = view.value;
      if (!changed || !seen?.you.seat || seen.you.role === "gm" || !saved || saved.lesson) return;
      keepSheets(table, seen.you.seat, ownSheets(seen));
      if (pageIsKept || status !== "live" || !import.meta.env.PROD || !("serviceWorker" in navigator)) return;
      pageIsKept = true;
      // A browser may refuse to store the page, and the table works without it.
      fetchAhead()
        .then(keepPage)
        .catch(() => {});
    });
  });
}
