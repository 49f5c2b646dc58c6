import { signal } from "@preact/signals";
import { selected, view } from "../../connection/current";
import type { ChallengeView, ItemView } from "../../protocol";
import { toCome, type Row } from "./sequence";
import { say } from "./words";

const outline = () => selected("outline", () => view().story.outline);
const scenario = () => selected("scenario", () => view().story.scenario);

/** These are the items of the current scenario, in order. */
export const rows = (): Row[] =>
  selected("outline rows", () =>
    Object.entries(outline())
      .filter(([, item]) => item.scenario === scenario())
      .sort(([, a], [, b]) => a.order - b.order),
  );

/** This is the item that the GM has tapped, to read its notes or to change it. Players see nothing of that. */
export const picked = signal<string | null>(null);

export const nameOfItem = ({ name, plan }: ItemView): string =>
  name ?? view().campaign.plans[plan ?? ""]?.content.name ?? say("encounter.gone");

/** This is the name of the scene above a scene, for which it can stand in. */
export function sceneAbove(id: string): string | undefined {
  const scenes = rows().filter(([, { kind }]) => kind === "scene");
  return scenes[scenes.findIndex(([each]) => each === id) - 1]?.[1].name;
}

export const openChallenge = (id: string): ChallengeView | undefined =>
  Object.values(view().campaign.challenges).find(({ item }) => item === id);

export const nextItem = (): string | undefined =>
  toCome(rows(), view().story.stage?.item).find(([id]) => !openChallenge(id))?.[0];

/** The next scene may have been written for a victory. */
export function followsADefeat(id: string): boolean {
  const fought = outline()[view().story.fought ?? ""];
  return (
    fought?.outcome === "defeat" &&
    fought.scenario === scenario() &&
    outline()[id]?.kind === "scene" &&
    id === nextItem()
  );
}

/** An item stays open after it is played, for the notes on its outcome, but the next one is then in hand. */
export function itemInHand(): string | undefined {
  const [id, item] = rows().find(([each]) => each === picked.value) ?? [];
  return id && (!item?.played || openChallenge(id)) ? id : nextItem();
}

export const skillsInHand = (): NonNullable<ItemView["skills"]> => outline()[itemInHand() ?? ""]?.skills ?? [];
