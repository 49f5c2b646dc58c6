import { isGm, view } from "../../connection/current";
import { t } from "../../i18n";
import { lazy } from "../../ui/lazy";
import { fightName, sessionTitle } from "./names";

const CalendarButtons = lazy(async () => (await import("./CalendarButtons")).CalendarButtons);

/** The calendar shows where the campaign stands, and lets the GM move it on. */
export function Calendar() {
  const { scenario, session } = view().campaign;
  // The rules also count a scene at each end of a fight, so their number would not be the one that everyone sees.
  const { stage } = view().story;
  return (
    <section class="stack">
      <span class="label">
        {[
          t("calendar.scenario", { number: scenario }),
          sessionTitle(session),
          fightName(view().memory.fight) || (stage && t("calendar.scene", { number: stage.number })),
        ]
          .filter(Boolean)
          .join(" · ")}
      </span>
      {isGm() && <CalendarButtons />}
    </section>
  );
}
