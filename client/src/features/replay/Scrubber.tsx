import { Pause, Play, StepBack, StepForward } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { liveView } from "../../connection/current";
import { isGmRole } from "../../connection/roles";
import { t } from "../../i18n";
import { Button, IconButton } from "../../ui/controls";
import { useBackToLeave } from "../../ui/dialogs";
import { isWide } from "../../ui/screen";
import { paragraphsOf } from "../journal/paragraphs";
import { closeReplay, playback, position, seek } from "./playback";
import { RewindButton } from "./Rewind";

const STEP_MS = 1400;

function leave() {
  const afterwards = playback.peek()?.afterwards;
  closeReplay();
  afterwards?.();
}

/** These are only the controls of a replay, because the table's usual screens draw the fight. */
export function Scrubber() {
  const [playing, setPlaying] = useState(false);
  const { title, entries = [], happened, cutAt } = playback.value ?? {};
  const [step, last] = [position(), entries.length - 1];
  useBackToLeave(leave);
  useEffect(() => {
    if (!playing) return;
    if (step === last) return setPlaying(false);
    const timer = setTimeout(() => seek(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step]);

  const entry = entries[step];
  if (!entry) return null;
  const { you, prompts, offers } = liveView();
  const runsTheGame = isGmRole(you.role);
  const needed = !runsTheGame && (prompts.some(({ blocks }) => blocks) || Object.values(offers).some(({ act }) => act));
  const play = () => [step === last && seek(0), setPlaying(!playing)];
  return (
    <section class="scrubber" aria-label={t("replay")}>
      <div class="scrubber__controls">
        <IconButton icon={playing ? Pause : Play} label={t(playing ? "replay.pause" : "replay.play")} onClick={play} />
        <IconButton icon={StepBack} label={t("replay.back")} disabled={!step} onClick={() => seek(step - 1)} />
        <input
          type="range"
          aria-label={t("replay.moment")}
          aria-valuetext={`${step + 1}/${last + 1}`}
          max={last}
          value={step}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        <IconButton
          icon={StepForward}
          label={t("replay.next")}
          disabled={step === last}
          onClick={() => seek(step + 1)}
        />
      </div>
      <p class="scrubber__caption" aria-live="polite">
        <span class="tag">{t("replay")}</span> {isWide.value ? title : paragraphsOf(entry)[0]?.[0]?.text}
      </p>
      {cutAt && <small class="scrubber__cut">{t("replay.cut", { limit: cutAt })}</small>}
      <div class="row">
        {runsTheGame && happened && <RewindButton entries={entries} step={step} />}
        <Button look="primary" onClick={leave}>
          {t(needed ? "replay.needed" : "replay.leave")}
        </Button>
      </div>
    </section>
  );
}
