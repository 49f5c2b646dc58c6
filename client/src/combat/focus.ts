import { signal } from "@preact/signals";
import { everyone, isMine, view } from "../connection/current";

export const chosenHero = signal<string | null>(null);

export const myCombatants = (): string[] => everyone().filter(isMine);

/** The hero that a phone shows: whichever must answer, else whichever acts, else the one last chosen. */
export function focusedHero(): string | undefined {
  const mine = myCombatants();
  const { prompts, offers } = view();
  const asked = prompts.find(({ blocks, actor }) => blocks && mine.includes(actor))?.actor;
  return asked ?? mine.find((id) => offers[id]?.act) ?? mine.find((id) => id === chosenHero.value) ?? mine[0];
}
