/** These read the order of an outline: what belongs to a scene, what stands in for what, and what comes next. */
import type { ItemView } from "../../protocol";

export type Row = [id: string, item: ItemView];

const isChallenge = (row?: Row) => row?.[1].kind === "challenge";

/** This is the place of the first row after `place` that is not a challenge. */
function pastChallenges(rows: Row[], place: number): number {
  const found = rows.findIndex((row, index) => index > place && !isChallenge(row));
  return found < 0 ? rows.length : found;
}

/** A scene's challenges are those that directly follow it. This gives the scene's id for each of them. */
export function scenesOfChallenges(rows: Row[]): Map<string, string> {
  const scenes = new Map<string, string>();
  let scene: string | undefined;
  for (const [id, { kind }] of rows) {
    if (kind !== "challenge") scene = kind === "scene" ? id : undefined;
    else if (scene) scenes.set(id, scene);
  }
  return scenes;
}

/**
 * This is the place of the row before which the one at `from` goes, to take the place of the one at `to`. A scene moves
 * with its challenges, and passes another's together, so that none changes scenes.
 */
export function destination(rows: Row[], from: number, to: number): number {
  if (rows[from]?.[1].kind !== "scene") return to > from ? to + 1 : to;
  if (to > from) return pastChallenges(rows, Math.max(to, pastChallenges(rows, from)));
  return Math.max(
    0,
    rows.slice(0, to + 1).findLastIndex((row) => !isChallenge(row)),
  );
}

/** A run is a scene with the alternatives that follow it. */
function runsOf(rows: Row[]): Row[][] {
  const runs: Row[][] = [];
  for (const row of rows.filter(([, { kind }]) => kind === "scene")) {
    const last = runs.at(-1);
    if (last && row[1].alternative) last.push(row);
    else runs.push([row]);
  }
  return runs;
}

/** These are the scenes among which the GM chooses on reaching this one. A scene with no alternative gives none. */
export function choiceAt(rows: Row[], id?: string): Row[] {
  const run = runsOf(rows).find((scenes) => scenes.some(([each]) => each === id)) ?? [];
  return run.length > 1 && !run.some(([, { played }]) => played) ? run : [];
}

/** Once one of a run of alternative scenes has been played, these are the others and their challenges. */
export function notTaken(rows: Row[]): Set<string> {
  const settled = runsOf(rows).filter((run) => run.some(([, { played }]) => played));
  const left = new Set(settled.flat().flatMap(([id, { played }]) => (played ? [] : [id])));
  for (const [challenge, scene] of scenesOfChallenges(rows)) if (left.has(scene)) left.add(challenge);
  return left;
}

/** These are the rows after the scene on stage that the story can still reach. */
export function ahead(rows: Row[], onStage?: string): Row[] {
  const left = notTaken(rows);
  return rows.slice(1 + rows.findIndex(([id]) => id === onStage)).filter(([id]) => !left.has(id));
}

/** These are the unplayed rows after the furthest that has been played in the scene on stage. */
export function toCome(rows: Row[], onStage?: string): Row[] {
  const later = ahead(rows, onStage);
  const sceneEnd = later.findIndex(([, { kind }]) => kind === "scene");
  const reached = later.slice(0, sceneEnd < 0 ? undefined : sceneEnd).findLastIndex(([, { played }]) => played);
  return later.slice(reached + 1).filter(([, { played }]) => !played);
}
