import { useState } from "preact/hooks";
import { characterOf, combatant, everyone, view } from "../../../connection/current";
import { t } from "../../../i18n";
import { classes } from "../../../ui/controls";
import { Face } from "../../../ui/Emblem";
import { numbered } from "../../../ui/shortNames";
import { Figures } from "../../../ui/quantities";
import { metresBetween } from "../../../widgets/map/geometry";
import type { DraftContext } from "./draft";
import { TileRow } from "./TileRow";

/** In a draft, the earlier steps may have moved the actor, or used up its attack on someone. */
type Standing = Pick<DraftContext, "offer" | "at">;
const standingNow = (actor: string): Standing => ({ offer: view().offers[actor] ?? {}, at: combatant(actor)?.at });

/** Sides do not restrict targets. Those on the expected side are listed first, and everyone else is one tap further. */
export function likelyTargets(actor: string, hostile: boolean, { offer, at } = standingNow(actor)): string[] {
  const side = combatant(offer.payer ?? actor)?.side;
  const targeted = hostile ? (offer.targeted ?? []) : [];
  const metres = (id: string) => metresBetween(at, combatant(id)?.at) ?? 0;
  const nearestFirst = everyone().sort(
    (a, b) => Number(targeted.includes(a)) - Number(targeted.includes(b)) || metres(a) - metres(b),
  );
  return nearestFirst.filter((id) => {
    const other = combatant(id);
    if (!other || id === actor || other.marks?.includes("rescued")) return false;
    return hostile
      ? other.side !== side && other.side !== "neutral" && !other.out
      : other.side === side || other.side === "neutral";
  });
}

/** An object is never the default target, but nobody would look for it among the other people. */
const isBreakable = (id: string) =>
  characterOf(id)?.kind === "object" && !combatant(id)?.out && !combatant(id)?.marks?.includes("rescued");

interface Props {
  label: string;
  actor: string;
  standing?: Standing;
  hostile: boolean;
  withSelf?: boolean;
  chosen: string[];
  onPick: (id: string) => void;
}

export function Targets({ label, actor, standing = standingNow(actor), hostile, withSelf, chosen, onPick }: Props) {
  const { offer, at } = standing;
  const [all, setAll] = useState(false);
  const likely = [...(withSelf ? [actor] : []), ...likelyTargets(actor, hostile, standing)];
  const things = hostile ? everyone().filter((id) => isBreakable(id) && !likely.includes(id)) : [];
  const others = everyone().filter((id) => id !== actor && !likely.includes(id) && !things.includes(id));
  const targeted = hostile ? (offer.targeted ?? []) : [];
  const next = likely[(likely.indexOf(chosen.at(-1) ?? "") + 1) % likely.length];
  return (
    <div class="field" role="group" aria-label={label}>
      <div class="spread">
        <span class="label">{label}</span>
        {others.length > 0 && (
          <button type="button" class="link" aria-expanded={all} onClick={() => setAll(!all)}>
            {t(all ? "target.fewer" : "target.others")}
          </button>
        )}
      </div>
      {hostile && !likely.length && !all && <p class="empty">{t("target.none")}</p>}
      <TileRow choice={chosen.length === 1 ? chosen.join() : ""}>
        {[...likely, ...things, ...others.filter((id) => all || chosen.includes(id))].map((id) => {
          const target = combatant(id);
          if (!target) return null;
          const metres = id === actor ? undefined : metresBetween(at, target.at);
          const [stem, number] = numbered(target.name);
          const note = target.out
            ? t("status.out")
            : targeted.includes(id)
              ? t("target.done")
              : metres !== undefined && t("metres", { metres });
          return (
            <button
              key={id}
              type="button"
              class={classes("tile tile--target", targeted.includes(id) && "is-greyed")}
              aria-keyshortcuts={id === next ? "t" : undefined}
              title={target.name}
              aria-pressed={chosen.includes(id)}
              onClick={() => onPick(id)}
            >
              <Face id={id} />
              <span>
                <b class="name">
                  <span>{stem}</span> {number}
                </b>
                <small>{note}</small>
              </span>
              <Figures of={target} />
            </button>
          );
        })}
      </TileRow>
    </div>
  );
}
