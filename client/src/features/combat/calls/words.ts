import { fight, view } from "../../../connection/current";
import { listed, translator } from "../../../i18n";
import { calls } from "../../../i18n/messages/calls";
import type { CallView } from "../../../protocol";
import { nameOf } from "../../../ui/names";
import { stepTitle } from "../drafting/words";

export const say = translator(calls);

export interface Pointed {
  target?: string;
  objective?: string;
}

export const pointedName = ({ target, objective }: Pointed): string =>
  objective ? (fight().objectives[objective]?.name ?? "") : nameOf(target);

/** This says who calls, and what about. A call for cover says who can keep a promise, or else what its caller is up to. */
export function callDetail(call: CallView): string {
  const name = nameOf(call.actor);
  if (call.kind !== "cover_me") return `${name} → ${pointedName(call)}`;
  const able = call.promised?.filter((id) => !call.unable?.[id]) ?? [];
  if (able.length) return say("covered_by", { name, names: listed(able.map(nameOf)) });
  const draft = view().intentions[call.actor];
  const [command, step] = draft?.choosing
    ? [draft.choosing.command, draft.choosing.step]
    : [draft?.commands.at(-1), draft?.steps.at(-1)];
  return command ? `${name} · ${stepTitle(command, step)}` : name;
}
