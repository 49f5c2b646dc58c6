import { Copy, PencilLine, ScrollText } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { isGm, isLesson, playsCharacter, send, takesPart, view } from "../../connection/current";
import { t } from "../../i18n";
import { MAX_COUNT, type CharacterView, type CombatantView, type Orders } from "../../protocol";
import { Button, Choice, Fold, Select, Stepper, type Option } from "../../ui/controls";
import { Dialog, Gone, openDialog } from "../../ui/dialogs";
import { copyName } from "../../ui/names";
import { Figures } from "../../ui/quantities";
import { sendAndClose } from "../../ui/sendAndClose";
import { Banner } from "../../widgets/sheet/Banner";
import { FullSheet } from "../../widgets/sheet/LazyFullSheet";
import { EditSheetDialog } from "../../widgets/sheet/LazySheetEditor";
import { SheetSummary } from "../../widgets/sheet/SheetSummary";
import { Alias } from "./Alias";
import { BinButton, GiveBackButton, isAskedFor } from "./ownership";
import { PortraitControls } from "./PortraitControls";
import { StressSwitch, TacticChoice } from "./tactics";

const ORDERS: NonNullable<Orders["defence"]>[] = ["ask", "block", "stay_up", "keep", "never"];
const ATTENDANCES = ["present", "absent", "retired"] as const;

/** The fight supplies these parts of the dialog, so that this feature does not have to import the fight's. */
interface InFight {
  fighter: CombatantView;
  status: ComponentChildren;
  gmControls: ComponentChildren;
  marks: ComponentChildren;
}

/** The character opens in a dialog, so that an open prompt or an unfinished attack is still there afterwards. */
export function CharacterDialog({ character: id, inFight }: { character: string; inFight?: InFight }) {
  const character = view().characters[id];
  const fighter = inFight?.fighter;
  if (!character) return <Gone />;
  const mine = isGm() || (!!character.seat && character.seat === view().you.seat);
  const fights = character.kind === "hero" || character.kind === "npc";
  const player = view().seats[character.seat ?? ""]?.name;
  return (
    <Dialog title={fighter?.name ?? character.name}>
      <Banner of={character} side={fighter?.side} sheet={inFight || !fights ? null : character.sheet}>
        {inFight && <Figures of={inFight.fighter} />}
        {inFight ? inFight.status : player && <span class="label">{player}</span>}
      </Banner>
      {fighter?.shown && <Shown {...fighter.shown} />}
      {isGm() && inFight?.gmControls}
      {fights && <SheetSummary character={character} />}
      {character.kind === "hero" && !character.seat && !isGm() && takesPart() && (
        <Button
          look="primary"
          disabled={isAskedFor(id)}
          onClick={() => sendAndClose({ type: "claim_hero", character: id })}
        >
          {t(isAskedFor(id) ? "claim.asked" : "hero.claim")}
        </Button>
      )}
      {(mine || playsCharacter(id) || !fights) && takesPart() && inFight?.marks}
      {fights && character.record && (
        <Button look="loud" icon={ScrollText} onClick={() => openDialog(<FullSheet character={id} />)}>
          {t("sheet.full")}
        </Button>
      )}
      {mine && fights && !fighter && (
        <Choice
          label={t("attendance")}
          hint={t("attendance.hint")}
          options={ATTENDANCES.map((each) => [each, t(`attendance.${each}`)])}
          chosen={[character.attendance]}
          onPick={(attendance) => send({ type: "edit_character", character: id, attendance })}
        />
      )}
      {(mine || playsCharacter(id)) && fights && <StandingOrders id={id} orders={character.orders ?? {}} />}
      {isGm() && fights && <TacticChoice label={t("computer.played_by")} character={id} />}
      <StressSwitch character={id} />
      {isGm() && fights && <Ownership id={id} character={character} />}
      {mine && <PortraitControls id={id} character={character} />}
      {mine && (
        <div class="row">
          <Button icon={PencilLine} onClick={() => openDialog(<EditSheetDialog character={id} />)}>
            {t("sheet.edit")}
          </Button>
          {!isGm() && !isLesson() && <GiveBackButton hero={id} name={character.name} />}
          {(isGm() || !character.record?.played) && !fighter && !character.binned && (
            <BinButton character={id} name={character.name} />
          )}
        </div>
      )}
    </Dialog>
  );
}

/** Anyone at the table could have counted this, and the computer does. */
function Shown({ most_attacked, most_blocked, attacked, blocked }: NonNullable<CombatantView["shown"]>) {
  const best = [
    most_attacked && t("seen.attacked", { most: most_attacked, now: attacked }),
    most_blocked && t("seen.blocked", { most: most_blocked, now: blocked }),
  ].filter(Boolean);
  return best.length ? <small>{t("seen.doing", { deeds: best.join(" · ") })}</small> : null;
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
        <Stepper label={t(`orders.${defence}.tokens`)} value={tokens} onChange={(amount) => set({ tokens: amount })} />
      )}
    </>
  );
}

function Ownership({ id, character }: { id: string; character: CharacterView }) {
  const players = Object.entries(view().seats).flatMap(([seat, { role, name }]): Option<string>[] =>
    role === "player" || role === "co_gm" ? [[seat, name]] : [],
  );
  return (
    <Fold title={t("sheet.lasting")}>
      {character.kind === "hero" ? (
        <Select
          label={t("player")}
          value={character.seat ?? ""}
          options={[["", t("hero.no_player")], ...players]}
          onChange={(seat) => send({ type: "give_hero", character: id, seat: seat || null })}
        />
      ) : (
        <>
          <Alias id={id} name={character.name} />
          <Stepper
            label={t("npc.count")}
            min={1}
            max={MAX_COUNT}
            value={character.count ?? 1}
            onChange={(count) => send({ type: "edit_character", character: id, count })}
          />
        </>
      )}
      <Select
        label={t("roster.lend")}
        value={character.lent_to ?? ""}
        options={[["", t("none")], ...players]}
        onChange={(seat) => send({ type: "lend_character", character: id, seat: seat || null })}
      />
      <Button
        icon={Copy}
        onClick={() => sendAndClose({ type: "copy_character", character: id, name: copyName(character.name) })}
      >
        {t("roster.copy")}
      </Button>
      {character.rulings?.map(({ against, opposed }) => (
        <small key={against}>{t("ruling", { against, opposed })}</small>
      ))}
      {!!character.rulings?.length && (
        <Button onClick={() => send({ type: "forget_rulings", character: id })}>{t("ruling.forget")}</Button>
      )}
    </Fold>
  );
}
