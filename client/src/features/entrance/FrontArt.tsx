import { demoEncounter, readyMadeHeroes } from "../../content";
import { t } from "../../i18n";
import { Bust } from "../../ui/Bust";
import { Burst, Chips } from "../../ui/quantities";

const [PAID, RESERVE] = [4, 7];

/** The front page opens on one attack of the demo, because pushing tokens forward is the whole game. */
export function FrontArt() {
  const [hero] = Object.values(readyMadeHeroes());
  const [villain] = Object.values(demoEncounter().cast).flatMap((foe) => ("sheet" in foe ? [foe.sheet] : []));
  return (
    <div class="front-art" role="img" aria-label={t("front.art")}>
      <Bust of={{ kind: "hero", ...hero?.sheet }} />
      <Burst strength={PAID + 1} />
      <Bust of={{ kind: "npc", ...villain }} mood="hit" />
      <Chips count={RESERVE} lifted={PAID} />
    </div>
  );
}
