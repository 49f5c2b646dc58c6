import { stored } from "../browser/stored";

export const alerts = stored("alerts", { title: true, sound: true, vibration: true });
/** This runs from 0 to 100. */
export const volume = stored("volume", 60);

/** Safari has no vibration, and a computer's browser has the function but no motor. */
export const offeredAlerts = (): ("title" | "sound" | "vibration")[] =>
  "vibrate" in navigator && navigator.maxTouchPoints > 0 ? ["title", "sound", "vibration"] : ["title", "sound"];

let speaker: AudioContext | undefined;
// On a machine with no sound, Firefox leaves each request pending, and rejects them all when the page is left.
const wakeSpeaker = () => void (speaker ??= new AudioContext()).resume().catch(() => {});
// A browser blocks sound until a key is pressed or a finger is lifted, and an iPhone does so again after a phone call.
for (const gesture of ["pointerup", "keydown"])
  addEventListener(gesture, wakeSpeaker, { passive: true, capture: true });

/** Every sound plays into this, which applies the volume. There is none while the sound is off or locked. */
export function soundOutput(): AudioNode | undefined {
  if (!alerts.peek().sound || speaker?.state !== "running") return undefined;
  const output = new GainNode(speaker, { gain: (volume.peek() / 100) ** 2 });
  output.connect(speaker.destination);
  return output;
}

/** Each kind of alert has its own tune, in hertz, and its own vibration, so that they can be told apart unseen. */
const SIGNALS = {
  need: { notes: [660, 880], vibration: [80, 60, 80] },
  protector: { notes: [1175, 784, 1175, 784, 1175], vibration: [250, 80, 60, 80, 250] },
  call: { notes: [784, 523], vibration: [40] },
};
const NOTE_SECONDS = 0.09;
const FADE_SECONDS = 0.26;

function play(notes: number[]) {
  const output = soundOutput();
  if (!output) return;
  const { context } = output;
  const [tone, fade, now] = [context.createOscillator(), context.createGain(), context.currentTime];
  notes.forEach((note, index) => tone.frequency.setValueAtTime(note, now + index * NOTE_SECONDS));
  const last = now + (notes.length - 1) * NOTE_SECONDS;
  fade.gain.setValueAtTime(0.33, now).setValueAtTime(0.33, Math.max(now, last - NOTE_SECONDS));
  fade.gain.exponentialRampToValueAtTime(0.003, last + FADE_SECONDS);
  tone.connect(fade).connect(output);
  tone.start();
  tone.stop(last + FADE_SECONDS);
}

export const beep = (): void => play(SIGNALS.need.notes);

export function ring(kind: keyof typeof SIGNALS = "need") {
  const { notes, vibration } = SIGNALS[kind];
  if (alerts.peek().vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(vibration);
  play(notes);
}
