import { fight, isBusy } from "../../connection/current";
import { t } from "../../i18n";
import { Button, Check, Choice, Form, Select, TextField, toggled, type Option } from "../../ui/controls";
import { Dialog } from "../../ui/dialogs";
import { formDraft } from "../../ui/editing/drafts";
import { sendAndClose } from "../../ui/sendAndClose";
import type { Skill } from "../../widgets/sheet/scales";
import { SkillsField } from "../../widgets/sheet/SkillsField";
import { askableHeroes, roster } from "../characters/roster";
import "./askChallenge.css";
import { DifficultyFields } from "./DifficultyFields";

const BLANK = {
  name: "",
  heroes: [] as string[],
  npc: "",
  skills: [] as Skill[],
  difficulty: 4,
  opposed: false,
  hidden: false,
  objective: "",
};

export function AskChallengeDialog() {
  const [draft, set, clear] = formDraft("challenge", BLANK);
  const { name, difficulty, opposed, hidden, skills } = draft;
  const named = (entries: [string, { name: string }][]) => entries.map(([id, each]): Option<string> => [id, each.name]);
  const objectives = named(Object.entries(fight().objectives));
  // A draft can name someone or something that has gone since.
  const among = (options: [string, ...unknown[]][], id: string) => (options.some(([each]) => each === id) ? id : "");
  const heroes = draft.heroes.filter((id) => among(askableHeroes(), id));
  const [npc, objective] = [among(roster("npc"), draft.npc), among(objectives, draft.objective)];
  const characters = npc ? [...heroes, npc] : heroes;
  const ask = async () =>
    (await sendAndClose({
      type: "ask_challenge",
      name: name.trim() || null,
      characters,
      difficulty: opposed ? null : difficulty,
      hidden,
      skills,
      objective: objective || null,
    })) && clear();
  return (
    <Dialog title={t("challenge.ask")} wide>
      <Form onSubmit={ask}>
        <TextField
          label={t("challenge.what")}
          hint={t("challenge.example")}
          optional
          value={name}
          onChange={(value) => set({ name: value })}
        />
        <Choice
          several
          label={t("side.heroes")}
          options={named(askableHeroes())}
          chosen={heroes}
          onPick={(id) => set({ heroes: toggled(heroes, id) })}
        />
        {!opposed && <DifficultyFields difficulty={difficulty} hidden={hidden} set={set} />}
        <SkillsField skills={skills} onChange={(picked) => set({ skills: picked })} />
        <Select
          label={t("challenge.npc")}
          value={npc}
          options={[["", t("none")], ...named(roster("npc"))]}
          onChange={(value) => set({ npc: value })}
        />
        <Check
          label={t("challenge.opposed")}
          hint={t("challenge.opposed.hint")}
          value={opposed}
          onChange={(value) => set({ opposed: value })}
        />
        {objectives.length > 0 && (
          <Select
            label={t("challenge.objective")}
            value={objective}
            options={[["", t("none")], ...objectives]}
            onChange={(value) => set({ objective: value })}
          />
        )}
        <div class="ask-challenge">
          <Button look="primary" submit disabled={isBusy() || (opposed ? characters.length !== 2 : !characters.length)}>
            {t("challenge.send")}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
