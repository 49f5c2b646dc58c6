import { Forward, Users } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { isBusy, playsCharacter, send, takesPart } from "../../connection/current";
import { Button, IconButton } from "../../ui/controls";
import { closerOfTopDialog, Dialog, Gone, openDialog } from "../../ui/dialogs";
import { Emblem } from "../../ui/Emblem";
import { notify } from "../../ui/toasts";
import { Verbatim } from "../../ui/Verbatim";
import { party } from "../characters/roster";
import { handoutOf, isPublic, markRead } from "./shelves";
import { say } from "./words";

const others = () => party().filter(([id]) => !playsCharacter(id));

/** Whoever passes a handout on has read it, although it now counts as shown again. */
async function pass(handout: string, to?: [string]): Promise<boolean> {
  const passed = !!(await send({ type: "show_handout", handout, to }));
  if (passed) markRead(handout);
  return passed;
}

function PassDialog({ id }: { id: string }) {
  if (!handoutOf(id)) return <Gone />;
  async function passTo(hero: string, name: string) {
    const close = closerOfTopDialog();
    if (!(await pass(id, [hero]))) return;
    close();
    notify(say("clue.passed", { name }));
  }
  return (
    <Dialog title={say("clue.pass")}>
      {others().map(([hero, looks]) => (
        <div key={hero} class="list-row">
          <button type="button" class="list-row__main" disabled={isBusy()} onClick={() => passTo(hero, looks.name)}>
            <Emblem of={looks} />
            <b class="name">
              <Verbatim text={looks.name} />
            </b>
          </button>
        </div>
      ))}
    </Dialog>
  );
}

export const canPass = (id: string): boolean => takesPart() && !isPublic(id);

export const PassToOne = ({ id }: { id: string }) =>
  others().length ? (
    <IconButton icon={Forward} label={say("clue.pass")} onClick={() => openDialog(<PassDialog id={id} />)} />
  ) : null;

export const ShowTheTeam = ({ id, children }: { id: string; children: ComponentChildren }) => (
  <div class="clue-choices" data-tells>
    <Button look="primary" icon={Users} disabled={isBusy()} onClick={() => pass(id)}>
      {say("clue.team")}
    </Button>
    {children}
  </div>
);
