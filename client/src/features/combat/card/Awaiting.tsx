import { fight, isComputers, isLesson, isReplay, playerOf, view } from "../../../connection/current";
import { someOf, t } from "../../../i18n";
import { useSecondsUntil } from "../../../ui/clock";
import { nameOf } from "../../../ui/names";

export function awaitedName(actor: string | null): string {
  const player = playerOf(actor);
  if (!actor) return t(isLesson() ? "the_computer" : "the_gm");
  return player && !isComputers(actor)
    ? t("awaiting.player", { hero: nameOf(actor), player: player.name, away: player.away })
    : nameOf(actor);
}

export function GraceBar() {
  const left = useSecondsUntil(fight().grace_ends);
  const whole = view().table.settings.reaction_grace_seconds ?? 1;
  return left ? <progress aria-label={t("setting.reaction_grace_seconds")} value={left} max={whole} /> : null;
}

/** This shows whom the table is waiting for, and how long the others have left to step in. */
export function Awaiting() {
  const { awaiting, may_step_in: optional } = fight();
  const names = (blocks: boolean) => someOf((blocks ? awaiting : optional).map(awaitedName));
  if (isReplay()) return null;
  return (
    <div class="awaiting">
      {names(true) && (
        <p>
          <span class="label">{t("awaiting")}</span> {names(true)}
        </p>
      )}
      {names(false) && (
        <p>
          <span class="label">{t("awaiting.may")}</span> {names(false)}
        </p>
      )}
      <GraceBar />
    </div>
  );
}
