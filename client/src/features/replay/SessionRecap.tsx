import { t } from "../../i18n";
import type { Entry } from "../../protocol";
import { Button } from "../../ui/controls";
import { changesText } from "../campaign/words";
import { OwnExperience } from "./OwnExperience";
import { dismissed } from "./recaps";

export function SessionRecap({ end }: { end: Entry }) {
  const closed = end.events.find((event) => "number" in event);
  return (
    <section class="card recap">
      <div class="card__body stack">
        <h2>{t("recap.session", { number: closed?.number ?? 0 })}</h2>
        <ul>
          {end.events.map(
            (event, index) =>
              event.type === "record_changed" &&
              changesText(event) && (
                <li key={index}>
                  <b>{event.name}</b> · {changesText(event)}
                </li>
              ),
          )}
          <OwnExperience />
        </ul>
        <div class="row">
          <Button onClick={() => (dismissed.value = end.id)}>{t("close")}</Button>
        </div>
      </div>
    </section>
  );
}
