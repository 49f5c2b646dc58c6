import { PencilLine, Trash2 } from "lucide-preact";
import { CombatantControls } from "../combat/gm/CombatantControls";
import { Marks, Status } from "../combat/Status";
import { combatant, isGm, send, view } from "../connection/current";
import { t } from "../i18n";
import type { CharacterView, Orders } from "../protocol";
import { Button, Check, Choice, Fold, Select, Stepper, type Option } from "../ui/controls";
import { closeDialog, Dialog, openDialog } from "../ui/dialogs";
import { Emblem } from "../ui/Emblem";
import { ImagePicker } from "../ui/ImagePicker";
import { Figures } from "../ui/tokens";
import { EditSheetDialog } from "./SheetEditor";
import { SheetSummary } from "./SheetSummary";

const ORDERS: NonNullable<Orders["defence"]>[] = ["ask", "block", "stay_up", "keep", "never"];
const INJURIES = ["none", "wounded", "incapacitated"] as const;

export const openCombatant = (id: string): void =>
  openDialog(<CharacterDialog character={combatant(id)?.character ?? ""} combatantId={id} />);

/** It opens over the fight, so an open prompt or a half-chosen attack is still there afterwards. */
export function CharacterDialog({ character: id, combatantId }: { character: string; combatantId?: string }) {
  const character = view().characters[id];
  const fighter = combatant(combatantId);
  if (!character) return <Dialog title={t("sheet.gone")}>{null}</Dialog>;
  const mine = isGm() || (!!character.seat && character.seat === view().you.seat);
  const fights = character.kind === "hero" || character.kind === "npc";
  return (
    <Dialog title={fighter?.name ?? character.name}>
      <div class="row row--tight portrait">
        <Emblem of={character} side={fighter?.side} />
        {fighter && combatantId && (
          <div>
            <Figures of={fighter} />
            <Status id={combatantId} />
          </div>
        )}
      </div>
      {fighter && combatantId && isGm() && <CombatantControls id={combatantId} fighter={fighter} />}
      {fights && <SheetSummary character={character} />}
      {character.kind === "hero" && !character.seat && !isGm() && view().you.seat && (
        <Button
          look="primary"
          onClick={async () => (await send({ type: "claim_hero", character: id })) && closeDialog()}
        >
          {t("hero.claim")}
        </Button>
      )}
      {fighter && combatantId && (mine || !fights) && view().you.seat && <Marks id={combatantId} />}
      {mine && fights && <StandingOrders id={id} orders={character.orders ?? {}} />}
      {isGm() && fights && <Ownership id={id} character={character} />}
      {mine && (
        <div class="row">
          <Button icon={PencilLine} onClick={() => openDialog(<EditSheetDialog character={id} />)}>
            {t("sheet.edit")}
          </Button>
          <ImagePicker
            label={t("sheet.portrait")}
            purpose="portrait"
            onUploaded={(image) => send({ type: "set_portrait", character: id, image })}
          />
          {character.portrait && (
            <Button onClick={() => send({ type: "set_portrait", character: id, image: null })}>
              {t("sheet.no_portrait")}
            </Button>
          )}
          {isGm() && !fighter && !character.binned && (
            <Button
              icon={Trash2}
              onClick={async () => (await send({ type: "bin_character", character: id })) && closeDialog()}
            >
              {t("bin.put")}
            </Button>
          )}
        </div>
      )}
    </Dialog>
  );
}

function StandingOrders({ id, orders }: { id: string; orders: Orders }) {
  const { defence = "ask", tokens = 0 } = orders;
  const set = (change: Orders) =>
    send({ type: "set_orders", characters: [id], orders: { defence, tokens, ...change } });
  return (
    <>
      <Choice
        label={t("orders")}
        options={ORDERS.map((each) => [each, t(`orders.${each}`)])}
        chosen={[defence]}
        hint={t(`orders.${defence}.hint`, { tokens })}
        onPick={(picked) => set({ defence: picked, tokens: tokens || 2 })}
      />
      {(defence === "block" || defence === "keep") && (
        <Stepper label={t("orders.tokens")} value={tokens} onChange={(amount) => set({ tokens: amount })} />
      )}
    </>
  );
}

function Ownership({ id, character }: { id: string; character: CharacterView }) {
  const players = Object.entries(view().seats).flatMap(([seat, { role, name }]): Option<string>[] =>
    role === "player" ? [[seat, name]] : [],
  );
  const adjust = { type: "adjust_character", character: id } as const;
  return (
    <Fold title={t("sheet.lasting")}>
      {character.kind === "hero" ? (
        <div class="row">
          <Select
            label={t("player")}
            value={character.seat ?? ""}
            options={[["", t("hero.no_player")], ...players]}
            onChange={(seat) => send({ type: "give_hero", character: id, seat: seat || null })}
          />
          <Stepper
            label={t("stress")}
            max={12}
            value={character.stress ?? 0}
            onChange={(stress) => send({ ...adjust, stress })}
          />
        </div>
      ) : (
        <Stepper
          label={t("npc.count")}
          min={1}
          max={30}
          value={character.count ?? 1}
          onChange={(count) => send({ type: "edit_character", character: id, count })}
        />
      )}
      <Choice
        label={t("sheet.injury")}
        options={INJURIES.map((each) => [each, t(`state.${each}`)])}
        chosen={[character.injury]}
        onPick={(injury) => send({ ...adjust, injury })}
      />
      <Check
        label={t("state.exhausted")}
        value={character.states.includes("exhausted")}
        onChange={(exhausted) => send({ ...adjust, exhausted })}
      />
      {character.rulings?.map(({ against, opposed }) => (
        <small key={against}>{t("ruling", { against, opposed })}</small>
      ))}
      {!!character.rulings?.length && (
        <Button onClick={() => send({ type: "forget_rulings", character: id })}>{t("ruling.forget")}</Button>
      )}
    </Fold>
  );
}
