import { EyeOff, Pencil, Undo2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { isBusy, isGm, send, view } from "../../connection/current";
import type { HandoutView } from "../../protocol";
import { Button } from "../../ui/controls";
import { closeDialog, Dialog, Gone, openDialog } from "../../ui/dialogs";
import "./clues.css";
import { EditHandout } from "./Editor";
import { hasArt, Text } from "./parts";
import { canPass, PassToOne, ShowTheTeam } from "./Passing";
import { audienceOf, handoutOf, holdersOf, markRead, whoHasSeen } from "./shelves";
import { say } from "./words";
import { Zoomed } from "./Zoomed";

function GmTools({ id, handout }: { id: string; handout: HandoutView }) {
  const takeBack = (heroes?: [string]) => send({ type: "take_back_handout", handout: id, heroes });
  return (
    <div class="row">
      <Button icon={Pencil} onClick={() => [closeDialog(), openDialog(<EditHandout id={id} />)]}>
        {say("edit")}
      </Button>
      {view().handout_on_stage === id && (
        <Button icon={EyeOff} disabled={isBusy()} onClick={() => send({ type: "put_away_handout", handout: id })}>
          {say("put_away.this")}
        </Button>
      )}
      {handout.shown ? (
        <Button icon={Undo2} disabled={isBusy()} onClick={() => takeBack()}>
          {say("take_back")}
        </Button>
      ) : (
        holdersOf(handout).map(([hero, name]) => (
          <Button key={hero} icon={Undo2} disabled={isBusy()} onClick={() => takeBack([hero])}>
            {say("take_back.one", { name })}
          </Button>
        ))
      )}
      <small>{whoHasSeen(handout)}</small>
    </div>
  );
}

/** This shows a handout whole, with what its reader can do with it. */
export function Viewer({ id }: { id: string }) {
  const handout = handoutOf(id);
  useEffect(() => markRead(id), [id, handout?.shown?.time]);
  if (!handout) return <Gone />;
  return (
    <Dialog title={handout.name} wide>
      {hasArt(handout) && <Zoomed handout={handout} />}
      <Text id={id} />
      {isGm() ? (
        <GmTools id={id} handout={handout} />
      ) : (
        canPass(id) && (
          <div class="clue-passing">
            <small>{audienceOf(id)}</small>
            <ShowTheTeam id={id}>
              <PassToOne id={id} />
            </ShowTheTeam>
          </div>
        )
      )}
    </Dialog>
  );
}
