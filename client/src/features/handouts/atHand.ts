/** These say which handouts the GM's card offers, and which of them is picked. */
import { view } from "../../connection/current";
import { sameName } from "../../i18n/search";
import { seatDraft } from "../../ui/editing/drafts";
import { namesLinkedIn } from "../../ui/handoutLinks";
import { planInPlay } from "../campaign/planInPlay";
import { handouts, shared, type Listed } from "./shelves";

const IN_A_ROW = 4;

/** With no `heroes`, the handout is for everyone. */
export const choice = seatDraft<{ handout?: string; heroes: string[] }>("show to", { heroes: [] });
export const pick = (handout: string) => void (choice.value = { ...choice.peek(), handout });

const ofTheStage = (): string[] => view().story.stage?.handouts ?? [];

/** Of several handouts with this name, the scene's is meant, then the current scenario's, then the latest. */
export function named(name: string): string | undefined {
  const ids = handouts().flatMap(([id, handout]) => (sameName(handout.name, name) ? id : []));
  const among = (own: string[] = []) => ids.find((id) => own.includes(id));
  return among(ofTheStage()) ?? among(view().story.handouts) ?? ids[0];
}

/** While an encounter is in play, the handouts that its notes link to come before the scene's. */
const ofTheScene = (): string[] => {
  const linked = namesLinkedIn(view().campaign.plans[planInPlay(view()) ?? ""]?.content.notes ?? "").flatMap(
    (name) => named(name) ?? [],
  );
  return [...new Set([...linked, ...ofTheStage()])];
};

/** These are the scene's handouts, or else the latest. One that was picked elsewhere joins them. */
export function atHand(): Listed[] {
  const own = ofTheScene().filter((id) => id in shared());
  const latest = own.length ? [] : handouts().slice(0, IN_A_ROW);
  const ids = [...own, ...latest.map(([id]) => id)];
  const picked = choice.value.handout ?? "";
  return (ids.includes(picked) ? ids : [picked, ...ids]).flatMap((id): Listed[] => {
    const handout = shared()[id];
    return handout ? [[id, handout]] : [];
  });
}
