import { openDialog } from "../../ui/dialogs";
import { formDraft } from "../../ui/editing/drafts";
import type { Skill } from "../../widgets/sheet/scales";
import { askableHeroes } from "../characters/roster";
import { AskChallengeDialog } from "./lazy";

/** This opens the form with the skill picked, and with every hero who can answer unless some are picked already. */
export function askChallengeOf(skill: Skill): void {
  const [{ heroes }, set] = formDraft("challenge", { heroes: [] as string[], skills: [skill] });
  const able = askableHeroes().map(([id]) => id);
  set({ skills: [skill], heroes: heroes.some((id) => able.includes(id)) ? heroes : able });
  openDialog(<AskChallengeDialog />);
}
