import { t } from "../i18n";
import { classes } from "./controls";
import { starCorners } from "./star";

const MOST_DRAWN = 20;
const times = (count: number) => Array.from({ length: Math.max(0, Math.min(count, MOST_DRAWN)) }, (_, index) => index);

/** Each chip is one token of energy. The last `lifted` chips are raised to show what is about to be paid. */
export function Chips({ count, of = count, lifted = 0 }: { count: number; of?: number | null; lifted?: number }) {
  return (
    <span class="chips" aria-hidden>
      {times(Math.max(count, of ?? 0)).map((index) => (
        <i
          key={index}
          class={classes(index < count ? "chip" : "socket", index < count && index >= count - lifted && "is-lifted")}
        />
      ))}
    </span>
  );
}

/** The `losing` segments follow the `count` that stay, and are hatched as a forecast loss. */
export function Segments({ count, of, losing = 0 }: { count: number; of: number | null; losing?: number }) {
  return (
    <span class="segments" aria-hidden>
      {times(Math.max(count, of ?? 0)).map((index) => (
        <i
          key={index}
          class={classes("segment", index >= count && (index < count + losing ? "is-losing" : "is-empty"))}
        />
      ))}
    </span>
  );
}

const SHAPES = { reserve: "chip", defence: "shield", vigour: "segment" };

/** A figure is a number beside its shape, or a question mark if the GM has not revealed the number. */
export function Figure({ of, value }: { of: keyof typeof SHAPES; value: number | null }) {
  return (
    <span class="figure">
      <i class={SHAPES[of]} role="img" aria-label={t(of)} />
      {value ?? "?"}
    </span>
  );
}

export function Figures({ of }: { of: Record<keyof typeof SHAPES, number | null> }) {
  return (
    <span class="figures">
      <Figure of="reserve" value={of.reserve} />
      <Figure of="defence" value={of.defence} />
      <Figure of="vigour" value={of.vigour} />
    </span>
  );
}

const STAR = starCorners(14, 50, (corner) => (corner % 2 ? 37 : 48));

export function Burst({ strength }: { strength: number }) {
  return (
    <span class="burst">
      <svg viewBox="0 0 100 100" aria-hidden>
        <polygon points={STAR} />
      </svg>
      <b>{strength}</b>
      <small>{t("strength")}</small>
    </span>
  );
}
