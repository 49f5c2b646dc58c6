import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { fight, view } from "../../../connection/current";
import { listed, t } from "../../../i18n";
import { IconButton } from "../../../ui/controls";
import { PlayersSee } from "./PlayersSee";

const isReminderPutAway = signal(false);

/** A GM who keeps the numbers secret can put the advice away. It comes back in the next fight. */
function RevealReminder() {
  const isDue = !!fight().time_to_reveal;
  useEffect(() => void (isReminderPutAway.value &&= isDue), [isDue]);
  if (!isDue || isReminderPutAway.value) return null;
  return (
    <div class="reminder reminder--closable">
      <p role="status">{t("reveal.reminder")}</p>
      <IconButton icon={X} label={t("reveal.reminder.close")} onClick={() => (isReminderPutAway.value = true)} />
    </div>
  );
}

function Waves() {
  const waves =
    fight()
      .waves?.filter(({ cue }) => !cue)
      .toSorted((a, b) => (a.round ?? 0) - (b.round ?? 0)) ?? [];
  const told = waves.map(({ character, count = 1, round = 1 }) =>
    t("plan.wave", { name: view().characters[character]?.name ?? "", count, round }),
  );
  return told.length ? <p class="reminder">{t("plan.waves", { waves: listed(told) })}</p> : null;
}

/** Only the GM has these above the list of the opposition. */
export const OppositionNotes = () => (
  <>
    <RevealReminder />
    <PlayersSee />
    <Waves />
  </>
);
