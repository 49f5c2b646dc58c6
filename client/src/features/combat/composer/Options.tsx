import { combatant, view } from "../../../connection/current";
import { isKey, t, word } from "../../../i18n";
import type { PowerOffer, Quote } from "../../../protocol";
import { Check, Choice, Select, toggled, type Option } from "../../../ui/controls";
import { nameOf } from "../../../ui/names";
import { Rule } from "../../../ui/rules";
import { isWide } from "../../../ui/screen";
import { Flag, type Editing } from "./Fields";
import { knownPowersOf, powerTaken } from "./interrupted";
import { effectOf, effectsOf, fieldOf, hasOption } from "./forms";
import type { Means } from "./pricing";
import { topicOf } from "./topics";

/** With no map, a lift is aimed at a whole number of moves. */
const MOVES_OFFERED = [1, 2, 3, 4];

/** These options change the price or the result, so they come before both. */
export function Options({ means, quote, ...editing }: Editing & { means?: Means; quote?: Quote }) {
  const { power, command } = means ?? {};
  const { draft, set } = editing;
  const { actor, onMap, offer, offTurn } = editing.context;
  const { verb } = draft;
  const effect = effectOf(draft, power);
  const distances = MOVES_OFFERED.map((moves) => moves * view().table.distances.move).filter(
    (metres) => metres <= (effect?.most_metres ?? Infinity),
  );
  const engaged = !onMap && combatant(actor)?.engaged_by;
  const near = fieldOf(verb, "near");
  const actsOnSomeone = draft.targets.length > 0 || !fieldOf(verb, "foe", "allies", "recipients", "area", "ground");
  const flag = (name: string, label: string) => <Flag {...editing} name={name} label={label} />;
  const option = (name: Parameters<typeof hasOption>[1], label: string) => hasOption(verb, name) && flag(name, label);
  return (
    <div class="row options">
      {!isWide.value && !offTurn && <EffectChoice {...editing} power={power} />}
      {effect?.asks === "power" && <PowerTaken {...editing} effect={effect.name} />}
      {effect?.asks === "place" && !onMap && distances.length > 1 && (
        <Choice
          label={t("lift.distance")}
          options={distances.map((metres) => [metres, t("metres", { metres })])}
          chosen={[draft.metres]}
          onPick={(metres) => set({ metres })}
        />
      )}
      {offer.stay_unseen && option("stay_unseen", t("unseen.stay", { count: offer.stay_unseen }))}
      {power?.leaves_portal && option("leave_portal", t("portal.leave"))}
      {power && power.bonus > 0 && (
        <Check
          label={t("bonus.save", { bonus: power.bonus })}
          value={draft.flags.save_bonus ?? (!!command && "save_bonus" in command && !!command.save_bonus)}
          onChange={(saves) => set({ flags: { ...draft.flags, save_bonus: saves } })}
        />
      )}
      {offer.determination && option("determination", t("extend.determination"))}
      {engaged && verb === "attack" && power?.verbs.includes("charge") && (
        <Check label={t("verb.charge")} value={!!draft.charge} onChange={(charge) => set({ charge })} />
      )}
      {engaged && near && actsOnSomeone && flag(near.name, t("target.near"))}
      {hasOption(verb, "joined_by") && !!offer.joiners?.length && (
        <Choice
          several
          label={t("copies.joined")}
          options={offer.joiners.map((id) => [id, nameOf(id)])}
          chosen={offer.joiners.filter((id) => !draft.notJoining.includes(id))}
          onPick={(id) => set({ notJoining: toggled(draft.notJoining, id) })}
        />
      )}
      {!isWide.value && !offTurn && <Rule topic={topicOf(verb, command, quote)} />}
    </div>
  );
}

/** Each effect words for itself what naming none means. */
function PowerTaken({ draft, set, effect }: Editing & { effect: string }) {
  const known = knownPowersOf(draft.targets[0]);
  const unnamed = `effect.${effect}.unnamed`;
  return (
    <Select
      label={t("disarm.what")}
      value={powerTaken(draft) ?? ""}
      options={[["", isKey(unnamed) ? t(unnamed) : "—"], ...known.map(({ id, name }): Option<string> => [id, name])]}
      onChange={(id) => set({ steal: id })}
    />
  );
}

export function EffectChoice({ draft, set, power }: Editing & { power?: PowerOffer }) {
  const effect = effectOf(draft, power);
  if (!effect) return null;
  return (
    <div class="effect-choice">
      <Select
        label={t("effect")}
        value={effect.name}
        options={effectsOf(draft, power).map((each) => [each, word("effect", each)])}
        onChange={(picked) => set({ effect: picked, ...(power?.effects?.includes(picked) && { power: power.id }) })}
      />
    </div>
  );
}
