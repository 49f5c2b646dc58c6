/** These read what the view says of handouts, and what this browser remembers having read. */
import type { Signal } from "@preact/signals";
import { stored } from "../../browser/stored";
import { liveView, selected, session } from "../../connection/current";
import { listed } from "../../i18n";
import type { HandoutView } from "../../protocol";
import { say } from "./words";

export type Listed = [id: string, handout: HandoutView];

// These two keep their identity through a fight's updates, so that nothing below is worked out again.
export const shared = () => selected("handouts", () => liveView().handouts);
const own = () => selected("shelf", () => liveView().shelf);

export const handoutOf = (id: string): HandoutView | undefined => own()?.[id] ?? shared()[id];
export const isPublic = (id: string): boolean => !!shared()[id]?.shown;

/** The latest come first: those that the GM made last, or that a player was shown last. */
export const handouts = (): Listed[] =>
  selected("listed handouts", () => {
    const rank = ({ order, shown }: HandoutView) => order ?? shown?.time ?? 0;
    return Object.entries({ ...shared(), ...own() }).sort(([, a], [, b]) => rank(b) - rank(a));
  });

/** These are the heroes that the GM has shown it to in private. */
export const holdersOf = ({ heroes = [] }: HandoutView): [id: string, name: string][] =>
  heroes.flatMap((id) => {
    const hero = liveView().characters[id];
    return hero ? [[id, hero.name]] : [];
  });

export function whoHasSeen(handout: HandoutView): string {
  const names = holdersOf(handout).map(([, name]) => name);
  return handout.shown ? say("shown") : names.length ? say("shown.some", { names: listed(names) }) : say("shown.none");
}

export function audienceOf(id: string): string {
  if (isPublic(id)) return say("clue.public");
  const { alone, by } = handoutOf(id)?.shown ?? {};
  return say(alone && !by ? "clue.alone" : "clue.few");
}

const readBySeat = new Map<string, Signal<Record<string, number>>>();

/** This holds, by handout, the time of the showing that was read. One that is shown again is new again. */
function readings(): Signal<Record<string, number>> {
  const name = selected("readings", () => `clues/${session().table}/${liveView().you.seat ?? ""}`);
  const kept = readBySeat.get(name) ?? stored<Record<string, number>>(name, {});
  readBySeat.set(name, kept);
  return kept;
}

export const isUnread = ([id, { shown, order }]: Listed): boolean =>
  order === undefined && !!shown && shown.time > (readings().value[id] ?? -1);

export const unread = (): Listed[] => selected("unread handouts", () => handouts().filter(isUnread));

export function markRead(...ids: string[]): void {
  const read = unread().filter(([id]) => ids.includes(id));
  const times = Object.fromEntries(read.map(([id, { shown }]) => [id, shown?.time ?? 0]));
  if (read.length) readings().value = { ...readings().value, ...times };
}
