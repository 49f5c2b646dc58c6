import type { Kind, Moment } from "./moments";

/** A note starts `at` seconds in, and dies away over `length`. Its pitch, in hertz, slides `to` another if given. */
interface Note {
  wave: OscillatorType | "noise";
  pitch: number;
  to?: number;
  at?: number;
  length: number;
  level: number;
}

const tune = (wave: Note["wave"], pitches: number[], step: number, length: number, level: number, from = 0): Note[] =>
  pitches.map((pitch, index) => ({ wave, pitch, at: from + index * step, length, level }));

/** Struck metal rings at these multiples of its pitch, which are not its harmonics. */
const metal = (pitch: number, length: number, at = 0): Note[] =>
  [1, 2.32, 4.25, 6.63].map((ratio) => ({
    wave: "sine",
    pitch: pitch * ratio,
    at,
    length: length / ratio ** 0.5,
    level: 0.3 / ratio,
  }));

const THUD: Note[] = [
  { wave: "triangle", pitch: 220, to: 45, length: 0.3, level: 0.6 },
  { wave: "noise", pitch: 1400, to: 200, length: 0.2, level: 0.5 },
];

const SOUNDS: Record<Kind, Note[]> = {
  chips: tune("triangle", [2100, 2350, 2200, 2600], 0.07, 0.05, 0.25),
  block: [{ wave: "noise", pitch: 3200, length: 0.06, level: 0.4 }, ...metal(410, 0.5)],
  hit: THUD,
  knockout: [...THUD, ...metal(880, 0.3, 0.25), ...metal(880, 0.8, 0.45)],
  interpose: [{ wave: "noise", pitch: 400, to: 2600, length: 0.25, level: 0.6 }, ...metal(240, 0.4, 0.18)],
  interrupt: tune("square", [1180, 1570], 0.09, 0.14, 0.12),
  counter: [
    { wave: "sawtooth", pitch: 1500, to: 180, length: 0.25, level: 0.2 },
    { wave: "noise", pitch: 5000, length: 0.08, level: 0.4 },
  ],
  condition: tune("triangle", [520, 370, 490, 350], 0.08, 0.18, 0.3),
  reveal: [
    { wave: "sawtooth", pitch: 90, to: 360, length: 0.5, level: 0.15 },
    ...tune("sine", [784, 988, 1319, 1568], 0.07, 0.35, 0.15, 0.15),
  ],
  hazard: [...THUD, { wave: "noise", pitch: 600, to: 60, length: 0.9, level: 0.7 }],
  deadline: [...tune("square", [1320, 1320, 1320], 0.16, 0.08, 0.1), ...metal(130, 1.4, 0.5)],
  achieved: tune("triangle", [523, 659, 784, 1047], 0.1, 0.3, 0.3),
  round: tune("triangle", [196, 294], 0.13, 0.35, 0.45),
  passed: [...tune("triangle", [523, 659], 0.09, 0.15, 0.3), ...tune("sine", [784, 1047, 1319], 0, 0.7, 0.15, 0.45)],
  failed: [
    ...tune("triangle", [523, 659], 0.09, 0.15, 0.3),
    { wave: "sawtooth", pitch: 233, to: 147, at: 0.45, length: 0.6, level: 0.18 },
  ],
  tied: tune("triangle", [440, 440], 0.45, 0.3, 0.3),
  entrance: [
    ...tune("sawtooth", [147, 139], 0.28, 0.35, 0.25),
    ...tune("sawtooth", [104, 156, 208, 247], 0, 1.5, 0.14, 0.6),
  ],
  victory: [
    ...tune("square", [392, 523, 659], 0.13, 0.2, 0.12),
    ...tune("sawtooth", [523, 659, 784, 1047], 0, 1.4, 0.1, 0.42),
  ],
  defeat: [
    ...tune("triangle", [392, 349, 311], 0.3, 0.5, 0.35),
    ...tune("triangle", [131, 196, 262], 0, 1.6, 0.22, 0.9),
  ],
};

function hiss(context: BaseAudioContext, seconds: number): AudioBufferSourceNode {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(sampleRate * seconds) });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}

export function playSound({ kind }: Moment, output: AudioNode): void {
  const { context } = output;
  for (const { wave, pitch, to = pitch, at = 0, length, level } of SOUNDS[kind]) {
    const [start, end] = [context.currentTime + at, context.currentTime + at + length];
    const source = wave === "noise" ? hiss(context, length) : new OscillatorNode(context, { type: wave });
    const filter = new BiquadFilterNode(context, wave === "noise" ? { type: "bandpass" } : { frequency: 6000 });
    const { frequency } = source instanceof OscillatorNode ? source : filter;
    frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);
    const fade = new GainNode(context, { gain: 0 });
    fade.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level, start + 0.005)
      .exponentialRampToValueAtTime(0.002, end);
    source.connect(filter).connect(fade).connect(output);
    source.start(start);
    source.stop(end);
  }
}
