import { CloudFog, Eye, Trash2 } from "lucide-preact";
import { fight, isBusy, isGm, isReplay, send, view } from "../../../connection/current";
import { t } from "../../../i18n";
import type { ObjectiveView } from "../../../protocol";
import { Button, Fold, Form, Stepper, TextField } from "../../../ui/controls";
import { closeDialog, Dialog, Gone } from "../../../ui/dialogs";
import { formDraft } from "../../../ui/editing/drafts";
import { sendAndClose } from "../../../ui/sendAndClose";
import { fogCommand } from "../../tableMap/paintFog";
import { useIsUnderFog } from "../../tableMap/useIsUnderFog";
import { fightSetting, readyToSend, stillThere } from "./fightSetting";
import { TermsFields, type Terms } from "./TermsFields";
import { hazardText, needsOf, say } from "./words";

const termsToSend = ({ consequence, rescues, ...rest }: Terms): Terms => ({
  ...rest,
  consequence: consequence?.attack ? { ...consequence, attack: readyToSend(consequence.attack) } : consequence,
  rescues: rescues && stillThere(rescues),
});

export function NewObjective() {
  const [draft, set, clear] = formDraft<Terms & { name: string; needed: number }>("objective", { name: "", needed: 4 });
  const { name, needed, ...terms } = draft;
  const add = () => sendAndClose({ type: "add_objective", name, needed, ...termsToSend(terms) });
  return (
    <Form onSubmit={async () => (await add()) && clear()}>
      <div class="row row--end">
        <TextField
          label={t("name")}
          hint={t("objective.example")}
          value={name}
          onChange={(value) => set({ name: value })}
        />
        <Stepper label={t("objective.needed")} min={1} value={needed} onChange={(value) => set({ needed: value })} />
      </div>
      <TermsFields terms={terms} set={set} setting={fightSetting()} />
      <Button look="primary" submit disabled={isBusy()}>
        {t("add")}
      </Button>
    </Form>
  );
}

/** Everyone can read what an objective asks. Only the GM changes it. */
export function ObjectiveDialog({ id }: { id: string }) {
  const objective = fight().objectives[id];
  if (!objective) return <Gone />;
  const { name, progress, needed, rounds_left: left, missed, aftermath, defeat, consequence, at, anywhere } = objective;
  const facts = [
    [t("objective.of", { progress, needed }), left && t("objective.rounds_left", { count: left })],
    [missed && t("objective.missed"), aftermath, defeat && t("objective.lost")],
    [at && !anywhere && fight().map && say("objective.reach")],
    ...needsOf(objective).map((need) => [need]),
    [left && consequence?.attack && hazardText(consequence.attack, fightSetting())],
  ].map((parts) => parts.filter(Boolean).join(" · "));
  return (
    <Dialog title={name}>
      <ul class="scenery-facts">{facts.map((fact, index) => fact && <li key={index}>{fact}</li>)}</ul>
      {isGm() && !isReplay() && <Controls id={id} objective={objective} />}
    </Dialog>
  );
}

function Controls({ id, objective }: { id: string; objective: ObjectiveView }) {
  const adjust = { type: "adjust_objective", objective: id } as const;
  const [changes, set, clear] = formDraft<Terms>(`objective/${id}`, {});
  const { at: centre, fogged } = objective;
  // The dialog stays open if the fog still hides the objective, because the players have yet to see it.
  const reveal = async () =>
    (await send({ ...adjust, secret: false })) && !fight().objectives[id]?.fogged && closeDialog();
  const wouldStayHidden = useIsUnderFog(objective.secret && fight().map ? centre : undefined);
  const diameter = 2 * view().table.distances.reach;
  return (
    <>
      {objective.secret && (
        <Button look="primary" icon={Eye} onClick={reveal}>
          {say("objective.reveal")}
        </Button>
      )}
      {wouldStayHidden && <p role="status">{say("objective.secret_under_fog")}</p>}
      {fogged && centre && (
        <>
          <p role="status">{say("objective.fogged")}</p>
          <Button
            look="primary"
            icon={CloudFog}
            onClick={() => sendAndClose(fogCommand({ covers: false, shape: { centre, diameter } }))}
          >
            {say("objective.uncover")}
          </Button>
        </>
      )}
      <Stepper
        label={t("objective.progress")}
        max={objective.needed}
        value={objective.progress}
        onChange={(progress) => send({ ...adjust, progress })}
      />
      <Fold title={say("objective.terms")}>
        <Form onSubmit={async () => (await sendAndClose({ ...adjust, ...termsToSend(changes) })) && clear()}>
          <TermsFields terms={{ ...objective, ...changes }} set={set} setting={fightSetting()} />
          <Button look="primary" submit disabled={isBusy() || !Object.keys(changes).length}>
            {t("save")}
          </Button>
        </Form>
      </Fold>
      <Button icon={Trash2} onClick={() => sendAndClose({ ...adjust, remove: true })}>
        {t("remove")}
      </Button>
    </>
  );
}
