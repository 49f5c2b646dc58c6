import { UserMinus, X } from "lucide-preact";
import { characterOf, everyone, fight, isExtra, isHero, send, takesTurns, view } from "../../../connection/current";
import { t, word } from "../../../i18n";
import { MAX_AMOUNT, type Adjust, type CombatantView } from "../../../protocol";
import {
  Button,
  Check,
  Choice,
  Fold,
  IconButton,
  Select,
  Stepper,
  TextField,
  toggled,
  type Option,
} from "../../../ui/controls";
import { formDraft } from "../../../ui/editing/drafts";
import { nameOf } from "../../../ui/names";
import { sendAndClose } from "../../../ui/sendAndClose";
import { SizeChoice } from "../../../widgets/map/SizeChoice";
import { VisibilityChoice } from "../../characters/VisibilityChoice";
import { effectTitle } from "../words";
import { EntranceCue } from "./EntranceCue";
import { NextActionRuling } from "./rulings";

/** These controls let the GM override anything about one combatant. */
export function CombatantControls({ id, fighter }: { id: string; fighter: CombatantView }) {
  const adjust = (change: Partial<Adjust>) => send({ ...change, type: "adjust", combatant: id });
  const engagers = fighter.engaged_by ?? [];
  const others = everyone()
    .filter((other) => other !== id && !isExtra(other))
    .map((other): Option<string> => [other, nameOf(other)]);
  return (
    <>
      <div class="row">
        {(["reserve", "defence", "vigour"] as const).map((name) => (
          <Stepper
            key={name}
            label={t(name)}
            max={MAX_AMOUNT}
            usualMax={{ reserve: fighter.energy, defence: fighter.energy, vigour: fighter.max_vigour }[name]}
            value={fighter[name] ?? 0}
            onChange={(value) => adjust({ [name]: value })}
          />
        ))}
      </div>
      {!isHero(id) && (
        <VisibilityChoice
          name={fighter.name}
          value={fighter.fogged_as ?? fighter.visibility}
          onPick={(visibility) => send({ type: "reveal", visibility, combatants: [id] })}
        />
      )}
      {fighter.fogged_as && <small>{t("fog.hides_it")}</small>}
      {characterOf(id)?.kind === "npc" && (
        <Check
          label={t("foresight.open_sheet")}
          hint={t("foresight.open_sheet.hint")}
          value={!!characterOf(id)?.sheet_open}
          onChange={(open) => send({ type: "open_sheet", character: fighter.character, open })}
        />
      )}
      {fighter.visibility === "hidden" && (
        <Check
          label={t("gm.unseen")}
          value={!!fighter.marks?.includes("unseen")}
          onChange={(unseen) => adjust({ unseen })}
        />
      )}
      {fighter.at && <SizeChoice value={fighter.size} onPick={(size) => adjust({ size })} />}
      <Fold title={t("gm.effects")}>
        <Effects id={id} />
      </Fold>
      <Fold title={t("gm.standing")}>
        <Side id={id} value={fighter.side} onPick={(side) => adjust({ side })} />
        {!isExtra(id) && (
          <>
            <div class="row" hidden={!takesTurns(id)}>
              <Check label={t("status.waiting")} value={fighter.waiting} onChange={(waiting) => adjust({ waiting })} />
              <Check
                label={t("status.acted")}
                value={fight().acted.includes(id) || !fight().order.includes(id)}
                onChange={(acted) => adjust({ acted })}
              />
            </div>
            <Choice
              several
              label={t("gm.engaged_by")}
              options={others}
              chosen={engagers}
              hint={fight().map ? t("gm.engaged_by.hint") : undefined}
              onPick={(other) => adjust({ engaged_by: toggled(engagers, other) })}
            />
          </>
        )}
      </Fold>
      {!isExtra(id) && (
        <Fold title={t("ruling.next")}>
          <NextActionRuling id={id} />
        </Fold>
      )}
      {characterOf(id)?.kind === "npc" && (
        <Fold title={t("entrance")}>
          <EntranceCue id={id} hidden={fighter.visibility === "hidden"} />
        </Fold>
      )}
      <Button icon={UserMinus} onClick={() => sendAndClose({ type: "remove_combatant", combatant: id })}>
        {t("gm.remove")}
      </Button>
    </>
  );
}

function Side({ id, value, onPick }: { id: string; value: string; onPick: (side: string) => Promise<unknown> }) {
  const [{ name }, set, clear] = formDraft(`side/${id}`, { name: "" });
  const sides = new Set(["heroes", "npcs", "neutral", ...Object.values(fight().combatants).map(({ side }) => side)]);
  return (
    <>
      <Choice
        label={t("side")}
        options={[...sides].map((side) => [side, word("side", side)])}
        chosen={[value]}
        onPick={onPick}
      />
      <div class="row row--end row--tight">
        <TextField label={t("gm.new_side")} optional value={name} onChange={(typed) => set({ name: typed })} />
        <Button disabled={!name.trim()} onClick={async () => (await onPick(name)) && clear()}>
          {t("add")}
        </Button>
      </div>
    </>
  );
}

function Effects({ id }: { id: string }) {
  const kinds = view().table.effects;
  const [draft, set, clear] = formDraft(`effect/${id}`, { effect: "", label: "", kept: false, gadget: "" });
  const { label, kept, gadget } = draft;
  const effect = kinds.find((each) => each === draft.effect) ?? kinds[0] ?? "";
  const gadgets = characterOf(id)?.sheet?.powers?.map((power): Option<string> => [power.id, power.name]) ?? [];
  const power = effect === "disarmed" && gadget ? gadget : null;
  const custom = effect === "custom";
  return (
    <>
      {Object.entries(fight().effects).map(([effectId, each]) => {
        const name = effectTitle(each);
        return (
          each.target === id && (
            <div key={effectId} class="spread">
              <b>{name}</b>
              <IconButton
                icon={X}
                label={t("remove.named", { name })}
                onClick={() => send({ type: "remove_effect", effect: effectId })}
              />
            </div>
          )
        );
      })}
      <Select
        label={t("effect")}
        value={effect}
        options={kinds.map((each) => [each, word("effect", each)])}
        onChange={(picked) => set({ effect: picked })}
      />
      {custom && <TextField label={t("name")} value={label} onChange={(typed) => set({ label: typed })} />}
      {effect === "disarmed" && (
        <Select
          label={t("disarm.what")}
          value={gadget}
          options={[["", t("effect.disarm.unnamed")], ...gadgets]}
          onChange={(picked) => set({ gadget: picked })}
        />
      )}
      <Check label={t("gm.kept")} value={kept} onChange={(value) => set({ kept: value })} />
      <Button
        disabled={custom && !label.trim()}
        onClick={async () =>
          (await send({ type: "add_effect", target: id, effect, kept, power, label: custom ? label : null })) && clear()
        }
      >
        {t("gm.add_effect")}
      </Button>
    </>
  );
}
