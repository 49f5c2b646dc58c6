import { signal } from "@preact/signals";
import { Plus, X } from "lucide-preact";
import { fight, isBusy, send, session, view } from "../../../connection/current";
import { t } from "../../../i18n";
import { Button, IconButton } from "../../../ui/controls";
import { shortName } from "../../../ui/shortNames";
import { party } from "../../characters/roster";

/** The GM has chosen to leave these heroes out, each of one scene. */
const leftOut = signal<string[]>([]);
const keyOf = (character: string) => [view().campaign.session, view().campaign.scene, character].join("/");

/** A player who is at the table with no hero in the fight can do nothing until the GM adds one. */
export function Latecomers() {
  const { characters, seats } = view();
  const playing = Object.values(fight().combatants).map(({ character }) => characters[character]?.seat);
  const isWaiting = (seat: string) =>
    seats[seat]?.role === "player" && session().online.value.includes(seat) && !playing.includes(seat);
  const waiting = party().filter(
    ([id, { seat, record }]) => seat && record?.fit && isWaiting(seat) && !leftOut.value.includes(keyOf(id)),
  );
  return (
    <>
      {waiting.map(([character, { name, seat }]) => (
        <div key={character} class="reminder latecomer" role="status">
          <span>{t("stage.latecomer", { player: shortName(seats[seat ?? ""]?.name ?? "") })}</span>
          <Button icon={Plus} disabled={isBusy()} onClick={() => send({ type: "add_combatant", character })}>
            {t("stage.latecomer.add", { name: shortName(name) })}
          </Button>
          <IconButton
            icon={X}
            label={t("stage.latecomer.later")}
            onClick={() => (leftOut.value = [...leftOut.value, keyOf(character)])}
          />
        </div>
      ))}
    </>
  );
}
