import { BellRing, EyeOff, Flame, Timer } from "lucide-preact";
import { fight, isGm, isReplay } from "../../connection/current";
import { isMet, isSecret } from "../../connection/objectives";
import { t } from "../../i18n";
import type { ObjectiveView } from "../../protocol";
import { classes } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { TerrainDialog } from "./gm/LazyTerrainDialog";
import { CuesDialog } from "./scenery/lazy";
import { openerOf, plated } from "./StageMap";

export const Countdown = ({ count }: { count: number }) => (
  <b class="countdown">
    <Timer size={16} aria-hidden />
    <span class="countdown__text">{t("objective.rounds_left", { count })}</span>
    <i class="countdown__figure" data-count={count} aria-hidden />
  </b>
);

function Objective({ id, objective }: { id: string; objective: ObjectiveView }) {
  const { name, progress, needed, rounds_left: left, missed, defeat } = objective;
  const open = openerOf(id);
  const secret = isSecret(objective);
  return (
    <button
      type="button"
      disabled={!open}
      class={classes(isMet(objective) && "is-done", secret && "is-secret", !!(left ?? missed) && "is-urgent")}
      onClick={open}
    >
      {secret && <EyeOff size={16} aria-label={t("objective.secret")} />}
      {name} {!missed && <progress value={progress} max={needed} aria-label={name} />}{" "}
      <b>
        {progress}/{needed}
      </b>
      {left && <Countdown count={left} />}
      {missed && <b class="countdown">{t(defeat ? "objective.lost" : "objective.missed")}</b>}
    </button>
  );
}

/**
 * This lists the objectives, the terrain, the attacks that repeat and the cues, which the GM can tap to change.
 * It leaves out what the map already shows on a plate.
 */
export function Scenery() {
  const isListed = (id: string) => !plated.value.includes(id);
  const { objectives, terrain, map, hazards, cues = [] } = fight();
  const waiting = cues.filter(({ fired }) => !fired).length;
  return (
    <div class="scenery">
      {Object.entries(objectives)
        .filter(([id]) => isListed(id))
        .map(([id, objective]) => (
          <Objective key={id} {...{ id, objective }} />
        ))}
      {hazards
        ?.filter(({ id }) => isListed(id))
        .map(({ id, name, strength }) => (
          <button key={id} type="button" disabled={!isGm()} onClick={openerOf(id)}>
            <Flame size={16} aria-hidden />
            {name} <small>{t("hazard.each_round")}</small> <b>{t("strength.n", { strength })}</b>
          </button>
        ))}
      {Object.entries(terrain).map(([id, { name, kind, rank, shape, in_sight }]) => (
        <button key={id} type="button" disabled={!isGm()} onClick={() => openDialog(<TerrainDialog id={id} />)}>
          {name} <small>{t(`terrain.${kind}`)}</small> <b>{t("rank.n", { rank })}</b>
          {map && !shape && !in_sight && <small>{t("terrain.undrawn")}</small>}
        </button>
      ))}
      {waiting > 0 && !isReplay() && (
        <button type="button" class="is-secret" onClick={() => openDialog(<CuesDialog />)}>
          <BellRing size={16} aria-hidden />
          {t("cues")} <b>{waiting}</b>
        </button>
      )}
    </div>
  );
}
