import { seatDraft } from "../../../ui/editing/drafts";

/**
 * A phone has room for the team or for the draft, and this says which its owner chose. It is kept apart from the tab, so
 * that the draft is back after a prompt or a look at the map. On a laptop, it says whether the card has its controls.
 */
export const showsPlan = seatDraft("plan shown", false);
