import { Plus, X } from "lucide-preact";
import { fight, isBusy, send, view } from "../../../connection/current";
import { listed, t } from "../../../i18n";
import { MAX_COUNT, type Cue, type CueView, type Point, type Visibility } from "../../../protocol";
import { Button, Form, IconButton, Select, Stepper, type Option } from "../../../ui/controls";
import { Dialog, openDialog } from "../../../ui/dialogs";
import { formDraft } from "../../../ui/editing/drafts";
import { sendAndClose } from "../../../ui/sendAndClose";
import { roster } from "../../characters/roster";
import { VisibilityChoice } from "../../characters/VisibilityChoice";
import { CueFields } from "./CueFields";
import { fightSetting, readyToSend, stillThere } from "./fightSetting";
import { hazardText, objectiveName, say, triggerText } from "./words";

interface Wave {
  character: string;
  count: number;
  visibility: Visibility;
  at?: Point;
}

export function NewCue() {
  const setting = fightSetting();
  const earliest = setting.round + 1;
  const blank: Cue & Wave = { character: "", count: 1, visibility: "masked" };
  const [{ character: picked, count, visibility, at = setting.middle, ...draft }, set, clear] = formDraft("cue", blank);
  // A draft outlives the objectives that it names.
  const [met, unless, completes] = [draft.met, draft.unless, draft.completes].map((id) =>
    objectiveName(id, setting) ? id : null,
  );
  const round = draft.falls || met ? null : Math.max(earliest, draft.round ?? 0);
  const cue = { ...draft, round, met, unless, completes };
  const npcs = roster("npc").map(([id, { name }]): Option<string> => [id, name]);
  const character = npcs.some(([id]) => id === picked) ? picked : "";
  const add = () =>
    sendAndClose({
      type: "add_cue",
      ...cue,
      falls: cue.falls && stillThere(cue.falls),
      attack: cue.attack && readyToSend(cue.attack),
      wave: character ? [{ character, count, visibility, at: setting.Place && at }] : [],
    });
  return (
    <Form onSubmit={async () => (await add()) && clear()}>
      <CueFields {...{ cue, set, setting, earliest }}>
        <Select
          label={say("cue.wave")}
          value={character}
          options={[["", t("nobody")], ...npcs]}
          onChange={(id) => set({ character: id, count: view().characters[id]?.count ?? 1 })}
        />
        {character && (
          <div class="stack subform">
            <Stepper
              label={t("npc.count")}
              min={1}
              max={MAX_COUNT}
              value={count}
              onChange={(many) => set({ count: many })}
            />
            <VisibilityChoice
              name={t("add.newcomers")}
              value={visibility}
              onPick={(level) => set({ visibility: level })}
            />
            {setting.Place && <setting.Place at={at} onPick={(to) => set({ at: to })} />}
          </div>
        )}
      </CueFields>
      <Button look="primary" submit disabled={isBusy()}>
        {t("add")}
      </Button>
    </Form>
  );
}

function deedsOf({ id, content: { reminder, attack, completes, unless } }: CueView): string[] {
  const [completed, awaited] = [completes, unless].map((each) => objectiveName(each, fightSetting()));
  const wave = (fight().waves ?? [])
    .filter(({ cue }) => cue === id)
    .map(({ character, count = 1 }) => `${view().characters[character]?.name}${count > 1 ? ` ×${count}` : ""}`);
  return [
    reminder,
    wave.length > 0 && say("cue.enters", { names: listed(wave) }),
    attack && hazardText(attack, fightSetting()),
    completed && say("cue.completes.named", { name: completed }),
    awaited && say("cue.unless.named", { name: awaited }),
  ].filter((deed): deed is string => !!deed);
}

const NewCueDialog = () => (
  <Dialog title={say("cue.new")} wide>
    <NewCue />
  </Dialog>
);

export function CuesDialog() {
  const waiting = (fight().cues ?? []).filter(({ fired }) => !fired);
  const inOrder = waiting.toSorted((a, b) => (a.content.round ?? 100) - (b.content.round ?? 100));
  return (
    <Dialog title={t("cues")}>
      {!waiting.length && <p class="empty">{say("cue.none")}</p>}
      {inOrder.map((cue) => {
        const trigger = triggerText(cue.content, fightSetting());
        return (
          <section key={cue.id} class="panel cue" role="group" aria-label={trigger}>
            <b class="name">{trigger}</b>
            <IconButton icon={X} label={say("cue.cancel")} onClick={() => send({ type: "cancel_cue", cue: cue.id })} />
            <ul class="scenery-facts">
              {deedsOf(cue).map((deed, index) => (
                <li key={index}>{deed}</li>
              ))}
            </ul>
          </section>
        );
      })}
      <Button icon={Plus} onClick={() => openDialog(<NewCueDialog />)}>
        {say("cue.new")}
      </Button>
    </Dialog>
  );
}
