import { signal } from "@preact/signals";
import { combatant, everyone, fight, isMine, selected, takesTurns, view } from "../../connection/current";

const chosenHero = signal<string | null>(null);
/** This is the duplicate or controlled victim being played. The turn is kept with it, so that the choice expires. */
const follower = signal<{ id: string; turn: string | null } | null>(null);
/** This is the hero that a player has turned to during the turn of another of theirs. It expires with that turn. */
const turnedTo = signal<{ id: string; turn: string | null } | null>(null);

export function chooseHero(id: string): void {
  chosenHero.value = id;
  turnedTo.value = isPlaying() && takesTurns(id) ? { id, turn: fight().turn } : null;
}

/** These are this seat's heroes whose turns are under way, paused or not. */
export const playingHeroes = (): string[] =>
  fight().stack.flatMap((frame) => (frame.frame === "turn" && frame.actor && isMine(frame.actor) ? [frame.actor] : []));

const isPlaying = () => playingHeroes().length > 0;

/** While there is one, the turn under way keeps its controls out of sight, and this hero's draft has their place. */
export function heroAside(): string | undefined {
  const { id = "", turn } = turnedTo.value ?? {};
  const isKept = turn === fight().turn && isMine(id) && !combatant(id)?.out;
  return isKept && isPlaying() && !playingHeroes().includes(id) ? id : undefined;
}

export const myCombatants = (): readonly string[] => selected("mine", () => everyone().filter(isMine));
export const followersOf = (leader: string): string[] =>
  everyone().filter((id) => view().offers[id]?.led_by === leader);
export const actAs = (id: string): void => void (follower.value = { id, turn: fight().turn });

/** This returns who is acting in the leader's turn: the follower who was picked, or else the leader. */
export function actingFor(leader: string): string {
  const { id = leader, turn } = follower.value ?? {};
  return turn === fight().turn && view().offers[id]?.led_by === leader ? id : leader;
}

/** A phone shows one hero at a time: the one who must answer, else the one who pays, else the one chosen last. */
export function focusedHero(): string | undefined {
  const mine = myCombatants();
  const { prompts, offers } = view();
  const asked = prompts.find(({ blocks, actor }) => blocks && mine.includes(actor))?.actor;
  const acting = actingFor(fight().active ?? "");
  const paying = offers[acting]?.act ? (offers[acting].payer ?? acting) : undefined;
  const heroes = mine.filter((id) => !combatant(id)?.copy);
  return asked ?? heroAside() ?? paying ?? heroes.find((id) => id === chosenHero.value) ?? heroes[0];
}
