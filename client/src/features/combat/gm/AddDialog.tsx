import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { fight, isBusy } from "../../../connection/current";
import { t } from "../../../i18n";
import { MAX_COUNT, type Visibility } from "../../../protocol";
import { Button, Choice, Form, IconButton, Stepper, TextField } from "../../../ui/controls";
import { Dialog } from "../../../ui/dialogs";
import { formDraft } from "../../../ui/editing/drafts";
import { SearchField } from "../../../ui/SearchField";
import { sendAndClose } from "../../../ui/sendAndClose";
import { CharacterRow } from "../../characters/CharacterRow";
import { QuickNpcForm } from "../../characters/QuickNpcForm";
import { answersTo, roster } from "../../characters/roster";
import { VisibilityChoice } from "../../characters/VisibilityChoice";
import { NewCue } from "../scenery/cues";
import { NewHazard } from "../scenery/hazards";
import { NewObjective } from "../scenery/objectives";
import { NewTerrain } from "./terrain";

const PAGES = {
  combatant: Combatants,
  extras: Extras,
  terrain: NewTerrain,
  objective: NewObjective,
  hazard: NewHazard,
  cue: NewCue,
};

export function AddDialog() {
  const [page, setPage] = useState<keyof typeof PAGES>("combatant");
  const Page = PAGES[page];
  return (
    <Dialog title={t("add.title")} wide>
      <Choice
        bare
        label={t("add.title")}
        options={(Object.keys(PAGES) as (keyof typeof PAGES)[]).map((each) => [each, t(`add.${each}`)])}
        chosen={[page]}
        onPick={setPage}
      />
      <Page />
    </Dialog>
  );
}

function Combatants() {
  const [{ visibility }, set, clear] = formDraft<{ visibility: Visibility }>("newcomers", { visibility: "masked" });
  const [search, setSearch] = useState("");
  const present = Object.values(fight().combatants).map(({ character }) => character);
  const add = async (character: string, count = 1) =>
    (await sendAndClose({ type: "add_combatant", character, count, visibility })) && clear();
  return (
    <>
      <VisibilityChoice name={t("add.newcomers")} value={visibility} onPick={(picked) => set({ visibility: picked })} />
      <SearchField label={t("roster.search")} value={search} onChange={setSearch} />
      {[...roster("hero").filter(([id]) => !present.includes(id)), ...roster("npc")]
        .filter(([, each]) => answersTo(each, search))
        .map(([id, { name, count }]) => (
          <CharacterRow key={id} id={id}>
            <IconButton
              icon={Plus}
              label={t("add.one", { name })}
              disabled={isBusy()}
              onClick={() => add(id, present.includes(id) ? 1 : count)}
            />
          </CharacterRow>
        ))}
      <div class="panel">
        <QuickNpcForm onMade={add} />
      </div>
    </>
  );
}

function Extras() {
  const [{ kind, name, count, vigour }, set, clear] = formDraft<{
    kind: "bystander" | "object";
    name: string;
    count: number;
    vigour: number;
  }>("extras", {
    kind: "bystander",
    name: "",
    count: 3,
    vigour: 1,
  });
  return (
    <Form
      onSubmit={async () =>
        (await sendAndClose({ type: "add_extras", kind, name: name.trim() || t(`extra.${kind}`), count, vigour })) &&
        clear()
      }
    >
      <Choice
        bare
        label={t("add.extras")}
        options={[
          ["bystander", t("extra.bystander")],
          ["object", t("extra.object")],
        ]}
        chosen={[kind]}
        hint={t("extra.hint")}
        onPick={(value) => set({ kind: value })}
      />
      <div class="row row--end">
        <TextField
          label={t("name")}
          hint={t(`extra.${kind}`)}
          optional
          value={name}
          onChange={(value) => set({ name: value })}
        />
        <Stepper
          label={t("npc.count")}
          min={1}
          max={MAX_COUNT}
          value={count}
          onChange={(value) => set({ count: value })}
        />
        <Stepper label={t("vigour")} min={1} value={vigour} onChange={(value) => set({ vigour: value })} />
      </div>
      <Button look="primary" submit disabled={isBusy()}>
        {t("add")}
      </Button>
    </Form>
  );
}
