import { t } from "../../../i18n";
import type { Pairing } from "../../../protocol";

const [WIDTH, HEIGHT, MARGIN] = [360, 130, 20];
const MOST_LABELS = 10;

/** The chart shows each side's total vigour at the start and after each round. */
export function VigourChart({ vigour }: Pick<Pairing, "vigour">) {
  const sides = [vigour.map(([heroes]) => heroes), vigour.map(([, foes]) => foes)];
  const x = (round: number) => MARGIN + ((WIDTH - 2 * MARGIN) * round) / Math.max(1, vigour.length - 1);
  const y = (total: number) => HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * total) / Math.max(1, ...sides.flat());
  const labelled = (round: number) => round % Math.ceil(vigour.length / MOST_LABELS) === 0;
  const stronger = Number((vigour[0]?.[1] ?? 0) > (vigour[0]?.[0] ?? 0));
  const [heroes = "", foes = ""] = sides.map((totals) => totals.join(", "));
  return (
    <figure class="chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t("rehearsal.chart.values", { heroes, foes })}>
        <path d={`M${MARGIN} ${y(0)}H${WIDTH - MARGIN}`} />
        {vigour.map(
          (_, round) =>
            round > 0 &&
            labelled(round) && (
              <text key={round} x={x(round)} y={HEIGHT - 2}>
                {t("round.short", { round })}
              </text>
            ),
        )}
        {sides.map((totals, side) => (
          <g key={side} class={side ? "is-npcs" : "is-heroes"}>
            <polyline points={totals.map((total, round) => `${x(round)},${y(total)}`).join(" ")} />
            <text x={MARGIN / 2} y={y(totals[0] ?? 0) + (side === stronger ? -1 : 9)}>
              {totals[0]}
            </text>
            <text x={WIDTH - MARGIN / 2} y={y(totals.at(-1) ?? 0) + 4}>
              {totals.at(-1)}
            </text>
          </g>
        ))}
      </svg>
      <figcaption>
        <small>{t("rehearsal.chart")}</small> <b class="is-heroes">━ {t("side.heroes")}</b>{" "}
        <b class="is-npcs">╍ {t("side.npcs")}</b>
      </figcaption>
    </figure>
  );
}
