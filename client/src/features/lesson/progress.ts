import { entries, view } from "../../connection/current";
import type { Entry, GameEvent } from "../../protocol";
import { draftOf } from "../../ui/editing/drafts";
import { notUndone } from "../journal/history";

export const POINTS = ["reserve", "defence", "half", "interrupt"] as const;
export type Point = (typeof POINTS)[number];

/** These are the points whose tips have been on screen. The hero's id is kept too, since it leaves with the fight. */
export const shownTips = () => draftOf<{ hero: string; points: Point[] }>("lesson");

export function noteShown(hero: string, point: Point): void {
  const points = shownTips().value?.points ?? [];
  if (!points.includes(point)) shownTips().value = { hero, points: [...points, point] };
}

/** These tips show a part of the screen. There is nothing to do about them, so each stays until the learner moves on. */
export const SIGHTS = ["moment", "sheet", "journal", "draft"] as const;
export type Sight = (typeof SIGHTS)[number];
export const isSight = (tip: string): tip is Sight => SIGHTS.some((sight) => sight === tip);

export const readSights = () => draftOf<Sight[]>("lesson sights");
export const isUnread = (sight: Sight): boolean => !readSights().value?.includes(sight);
export const noteRead = (sight: Sight): void => void (readSights().value = [...(readSights().value ?? []), sight]);

const eventsOf = (hero: string | undefined, journal: Entry[]): GameEvent[] =>
  journal.flatMap(({ events }) => events.filter((event) => "subject" in event && event.subject?.id === hero));

/** A point is learnt once its tip has been shown and the learner has done the thing. */
export function learntPoints(): Point[] {
  const { hero, points = [] } = shownTips().value ?? {};
  const commands = notUndone(entries()).filter(({ by }) => by === view().you.seat);
  const own = eventsOf(hero, commands);
  const defences = own.filter((event) => event.type === "attack_resolved");
  const done: Record<Point, boolean> = {
    reserve: own.some(({ type }) => type === "action_declared"),
    defence: defences.some(({ against }) => !against?.own.halves),
    half: defences.some(({ against }) => against?.own.halves),
    interrupt: own.some(({ type }) => type === "interrupted"),
  };
  return points.filter((point) => done[point]);
}

export function hasActedThisTurn(hero: string): boolean {
  const types = eventsOf(hero, notUndone(entries())).map(({ type }) => type);
  const start = types.findLastIndex((type) => ["turn_started", "turn_taken", "interrupted"].includes(type));
  return types.slice(start + 1).some((type) => type === "action_declared" || type === "defence_raised");
}
