import demoFile from "../../../shared/energy_content/demo.json";
import encountersFile from "../../../shared/energy_content/encounters.json";
import heroesFile from "../../../shared/energy_content/heroes.json";
import lessonFile from "../../../shared/energy_content/lesson.json";
import quickNpcsFile from "../../../shared/energy_content/quick_npcs.json";
import type { Face, Orders, Part, Plan, Point, QuickNpc, SetTactic, Settings, Sheet } from "../protocol";
import { translated } from "./translated";

export type Quick = Pick<QuickNpc, "name" | "rank" | "profile" | "count" | "face">;
export type Foe = ({ sheet: Sheet } | { quick: Quick }) & { placements: Omit<Part, "character">[] };

export interface Encounter {
  plan: Plan;
  cast: Record<string, Foe>;
}

interface Demo {
  encounter: string;
  heroes: Record<string, Point>;
  orders: Record<string, Orders>;
}

interface Lesson {
  learner: { name: string };
  hero: Sheet;
  cast: Record<string, Foe & { sheet: Sheet }>;
  settings: Settings;
  tactic: SetTactic["tactic"];
}

interface QuickNpcs {
  emblems: Record<Quick["profile"], string>;
  faces: Record<Quick["profile"], Face[]>;
  powers: { id: string; name: string }[];
}

// These are functions, because the reader can change language at any time.
export const readyMadeHeroes = () => translated(heroesFile) as Record<string, { blurb: string; sheet: Sheet }>;
export const readyMadeEncounters = () => translated(encountersFile) as Record<string, Encounter>;
export const quickNpcs = () => translated(quickNpcsFile) as QuickNpcs;
export const demo = () => translated(demoFile) as Demo;
export const demoEncounter = (): Encounter => readyMadeEncounters()[demo().encounter] as Encounter;
export const lesson = () => translated(lessonFile) as Lesson;
