import { MessageSquareWarning } from "lucide-preact";
import { fight, isMine, view } from "../../../connection/current";
import { listed, t } from "../../../i18n";
import type { CallView, PromptView } from "../../../protocol";
import { Button, IconButton } from "../../../ui/controls";
import { closerOfTopDialog, Dialog, openDialog } from "../../../ui/dialogs";
import { Face } from "../../../ui/Emblem";
import { nameOf } from "../../../ui/names";
import { coveredBy } from "../Status";
import { Accept } from "./Accept";
import "./bubbles.css";
import { sendCall, withdraw } from "./sending";
import { callDetail, say } from "./words";
import { pendingAttack } from "./pendingAttack";

const standing = () => Object.entries(view().calls ?? {}).sort(([, a], [, b]) => b.time - a.time);

/** A bubble can be missed or put away, so every call that stands is also behind this button. */
export const CallListButton = () => (
  <span class="badged">
    <IconButton
      icon={MessageSquareWarning}
      label={say("standing", { count: standing().length })}
      onClick={() => openDialog(<CallList />)}
    />
    <i class="badge" aria-hidden>
      {standing().length}
    </i>
  </span>
);

const CallList = () => (
  <Dialog title={say("calls")}>
    {standing().map(([id, call]) => (
      <ListedCall key={id} id={id} call={call} />
    ))}
    {!standing().length && <p class="empty">{say("none")}</p>}
  </Dialog>
);

function ListedCall({ id, call }: { id: string; call: CallView }) {
  const takeBack = (actor: string) => sendCall({ actor, kind: "promise", target: call.actor, withdraw: true });
  return (
    <section class="card listed-call" aria-label={say(call.kind)}>
      <header>
        <Face id={call.actor} />
        <p class="call__words">
          <q>{say(call.kind)}</q> <span>{callDetail(call)}</span>{" "}
          <small>{say("until", { round: call.last_round })}</small>
        </p>
      </header>
      {Object.entries(call.unable ?? {}).map(([helper, why]) => (
        <small key={helper} class="is-vigour">
          {say("unable.listed", { name: nameOf(helper), why })}
        </small>
      ))}
      {call.asks?.map((helper) => (
        <div key={helper} class="row">
          <Accept id={id} call={call} helper={helper} showsDraft closer={closerOfTopDialog} />
          {call.promised?.includes(helper) && (
            <Button onClick={() => takeBack(helper)}>{say("withdraw.promise")}</Button>
          )}
        </div>
      ))}
      {isMine(call.actor) && <Button onClick={() => withdraw(call)}>{say("withdraw")}</Button>}
    </section>
  );
}

const isStruck = (id: string) => !!pendingAttack()?.targets.includes(id);

/** This tells a protector why the table is waiting for them. One who is struck too learns what their own block does. */
export function PromiseReminder({ prompt: { kind, actor, can }, wards }: { prompt: PromptView; wards: string[] }) {
  const named = { mine: isMine(actor), name: nameOf(actor), names: listed(wards.map(nameOf)) };
  if (kind !== "defend") return <Shielded text={say("reminder", named)} />;
  const isCovering = wards.every((id) => coveredBy(actor).includes(id));
  const way = isCovering ? "covering" : can?.includes("extend_defence") ? "extend" : "interrupt";
  const fates = wards.map((id) => {
    const chosen = pendingAttack()?.defences?.[id]?.chosen;
    return chosen ? t("card.chosen", { mine: false, name: nameOf(id), chosen }) : say("struck", { name: nameOf(id) });
  });
  return (
    <p>
      <Shielded text={[say("reminder", named), ...fates].join(" ")} /> {say(`struck.${way}`, named)}
    </p>
  );
}

/** This tells a target which promises it can count on against this blow. */
export function PromisesTo({ ward }: { ward: string }) {
  const { promised = [], unable = {} } = standing().find(([, call]) => call.actor === ward && call.promised)?.[1] ?? {};
  const awaited = promised.filter((id) => !unable[id] && fight().awaiting.includes(id) && !isMine(id));
  const text = [
    say("awaited", { names: listed(awaited.map(nameOf)), count: awaited.length }),
    ...awaited.filter(isStruck).map((id) => say("struck", { name: nameOf(id) })),
  ].join(" ");
  return (
    <>
      {awaited.length > 0 && <Shielded text={text} />}
      {Object.entries(unable).map(([id, why]) => (
        <b key={id} class="is-vigour">
          {say(`unable.${why}`, { name: nameOf(id) })}
        </b>
      ))}
    </>
  );
}

/** This tells a protector why the table does not wait for them. */
export const BrokenPromises = () => (
  <>
    {standing().flatMap(([id, { actor, unable = {} }]) =>
      Object.entries(unable)
        .filter(([helper]) => isMine(helper) && !isMine(actor) && isStruck(actor))
        .map(([helper, why]) => (
          <b key={id + helper} class="is-vigour">
            {say(`unable.own.${why}`, { name: nameOf(actor) })}
          </b>
        )),
    )}
  </>
);

const Shielded = ({ text }: { text: string }) => (
  <b>
    <i class="shield" /> {text}
  </b>
);
