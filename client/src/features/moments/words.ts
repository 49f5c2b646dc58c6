import { someOf, t, translator } from "../../i18n";
import { moments } from "../../i18n/messages/moments";
import type { Who } from "../../protocol";
import { numbered } from "../../ui/shortNames";
import { challengeSum } from "../campaign/words";
import { effectTitle, terms } from "../combat/words";
import type { Blow, Moment } from "./moments";

export const say = translator(moments);

/** The cry is the panel's big lettering. The title and the detail make its caption. */
export interface Words {
  cry: string;
  title: string;
  detail?: string;
}

const joined = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" · ");
const names = (all: Who[]) => someOf(all.map(({ name }) => name));

/** A caption has no room for each member of a group. */
function byGroup(all: Who[]): string {
  const stemOf = ({ name }: Who) => numbered(name)[0];
  const named = all.map((who) => {
    const count = all.filter((other) => stemOf(other) === stemOf(who)).length;
    return count > 1 ? `${stemOf(who)}\u00a0×${count}` : who.name;
  });
  return someOf([...new Set(named)]);
}

const against = ({ strength, defence }: Blow) => say("moment.against", { strength, defence: defence ?? "?" });
const loss = (blow?: Blow) => blow && (blow.vigour ? `${t("vigour")} ${blow.vigour.join(" → ")}` : against(blow));

export function wordsOf(moment: Moment): Words {
  const name = ("who" in moment && moment.who?.name) || t("someone");
  switch (moment.kind) {
    case "chips": {
      const { tokens, bonus, power, strength = "?" } = moment;
      const detail =
        tokens === undefined ? t("strength.n", { strength }) : t("tokens", { count: tokens }) + terms({ bonus });
      return { cry: say("cry.chips"), title: joined(name, power), detail };
    }
    case "block": {
      const { immune, blow, wornTo } = moment;
      const detail = joined(!immune && against(blow), wornTo !== undefined && say("moment.worn", { defence: wornTo }));
      return { cry: say("cry.block"), title: say(immune ? "moment.immune" : "moment.blocked", { name }), detail };
    }
    case "hit":
      return { cry: say("cry.hit"), title: name, detail: loss(moment.blow) };
    case "knockout": {
      const title = say(moment.destroyed ? "moment.destroyed" : "moment.out", { name });
      return { cry: say(moment.destroyed ? "cry.hit" : "cry.knockout"), title, detail: loss(moment.blow) };
    }
    case "interpose": {
      const detail = say("moment.before", { name: names(moment.shielded) });
      return { cry: say("cry.interpose"), title: say("moment.interposes", { name }), detail };
    }
    case "interrupt":
      return { cry: say("cry.interrupt"), title: say("moment.interrupts", { name }) };
    case "counter": {
      const detail = t("strength.n", { strength: moment.strength.join(" → ") });
      return { cry: say("cry.counter"), title: say("moment.counters", { name }), detail };
    }
    case "condition":
      return { cry: effectTitle(moment), title: name };
    case "reveal": {
      const title = say(moment.everything ? "moment.everything" : "moment.energy");
      return { cry: say("cry.reveal"), title, detail: byGroup([moment.who, ...moment.others]) };
    }
    case "passed":
    case "failed":
    case "tied":
      return { cry: say(`cry.${moment.kind}`), title: moment.name, detail: challengeSum(moment.score) };
    case "hazard":
      return { cry: say("cry.hazard"), title: moment.name, detail: t("strength.n", { strength: moment.strength }) };
    case "deadline":
      return { cry: say("cry.deadline"), title: moment.name, detail: moment.text };
    case "achieved":
      return { cry: say("cry.achieved"), title: moment.name, detail: say("moment.achieved") };
    case "round":
      return { cry: t("round.n", { round: moment.round }), title: "" };
    case "entrance":
      return {
        cry: name,
        title: say("moment.enter"),
        detail: moment.line && say("moment.line", { line: moment.line }),
      };
    case "victory":
    case "defeat":
      return { cry: say(`cry.${moment.kind}`), title: "" };
  }
}
