import { Trash2, UserMinus } from "lucide-preact";
import { isGm, send, view } from "../../connection/current";
import { t } from "../../i18n";
import { Button } from "../../ui/controls";
import { closeDialogs, confirmThen } from "../../ui/dialogs";
import { sendAndClose } from "../../ui/sendAndClose";

export const isAskedFor = (hero: string): boolean => !!view().seats[view().you.seat ?? ""]?.claims?.includes(hero);

export function GiveBackButton({ hero, name }: { hero: string; name: string }) {
  const giveBack = async () => (await send({ type: "release_hero", character: hero })) && closeDialogs();
  return (
    <Button icon={UserMinus} onClick={() => confirmThen(t("hero.release.sure", { name }), t("hero.release"), giveBack)}>
      {t("hero.release")}
    </Button>
  );
}

/** A player is asked first, because only the GM can take a hero out of the bin. */
export function BinButton({ character, name }: { character: string; name: string }) {
  const bin = { type: "bin_character", character } as const;
  const asGm = () => sendAndClose(bin);
  const asPlayer = () => confirmThen(t("bin.put.sure", { name }), t("bin.put"), () => [closeDialogs(), send(bin)]);
  return (
    <Button icon={Trash2} onClick={isGm() ? asGm : asPlayer}>
      {t("bin.put")}
    </Button>
  );
}
