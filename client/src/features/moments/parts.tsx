import type { ComponentChildren } from "preact";
import { characterOf, combatant } from "../../connection/current";
import type { Who } from "../../protocol";
import { Bust, colourOf } from "../../ui/Bust";
import { classes } from "../../ui/controls";
import { starCorners } from "../../ui/star";
import type { Blow } from "./moments";

/** The stylesheet draws the text, so that a search of the page or a copy finds only the journal's words. */
export const Text = ({ look, children }: { look?: string; children: string | number | undefined }) => (
  <i class={classes("m-text", look)} data-text={children} style={{ "--letters": `${children}`.length }} />
);

/** A line that starts with a name and runs out of room breaks after the name, so that both halves stay whole. */
export function Line({ look, name, children }: { look: string; name?: string; children: string }) {
  if (!name || !children.startsWith(name)) return <Text look={look}>{children}</Text>;
  const end = name.length + (children.startsWith(" ·", name.length) ? 2 : 0);
  return (
    <i
      class={`m-text ${look}`}
      data-text={children}
      data-name={children.slice(0, end)}
      data-rest={children.slice(end).trim()}
      style={{ "--letters": children.length }}
    />
  );
}

export const Figure = ({ who, look, mood }: { who: Who | undefined; look: string; mood?: "hit" | "out" }) => (
  <div class={`m-figure ${look}`}>
    <Bust of={characterOf(who?.id)} side={combatant(who?.id)?.side} mood={mood} />
  </div>
);

export const colourFor = (who: Who | undefined): string => colourOf(characterOf(who?.id), combatant(who?.id)?.side);

const star = (tips: number, inner: number) =>
  starCorners(tips, 50, (corner) => (corner % 2 ? inner : 48 - ((corner * 7) % 5)));
const [BURST, STAR] = [star(13, 35), star(5, 21)];

const SHAPES = {
  burst: <polygon points={BURST} />,
  star: <polygon points={STAR} />,
  shield: (
    <>
      <path d="M50 4 90 18v32c0 24-18 38-40 46C28 88 10 74 10 50V18z" />
      <path class="m-shade" d="M50 7 87 20v30c0 22-17 35-37 43z" />
    </>
  ),
  bolt: <path d="M2 22 44 20 40 36 72 38 66 54 98 80 46 66 52 52 20 50 26 36z" />,
  pause: <path d="M22 12h22l-8 76H14zM64 12h22l-8 76H56z" />,
  spiral: (
    <path
      class="m-line"
      d="M50 50a5 5 0 0 1 10 0 12 12 0 0 1-24 0 19 19 0 0 1 38 0 26 26 0 0 1-52 0 33 33 0 0 1 66 0"
    />
  ),
  done: <path class="m-line" d="m28 52 15 15 29-32" />,
  failed: <path class="m-line" d="m32 32 36 36m0-36L32 68" />,
};

export function Shape({ of, look, children }: { of: keyof typeof SHAPES; look?: string; children?: string | number }) {
  return (
    <span class={classes("m-shape", `m-${of}`, look)}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        {SHAPES[of]}
      </svg>
      {children !== undefined && <Text>{children}</Text>}
    </span>
  );
}

const MOST_DRAWN = 14;

export const Several = ({ count, look }: { count: number; look: string }) => (
  <>
    {Array.from({ length: Math.min(count, MOST_DRAWN) }, (_, index) => (
      <b key={index} class={look} style={{ "--index": index }} />
    ))}
  </>
);

export const Foot = ({ children }: { children: ComponentChildren }) => <div class="m-foot">{children}</div>;

export const Sum = ({ blow: { strength, defence, damage } }: { blow: Blow }) => (
  <span class="m-sum">
    <Shape of="burst">{strength}</Shape>
    <Text>−</Text>
    <Shape of="shield">{defence ?? "?"}</Shape>
    {defence !== undefined && damage === strength - defence && <Text look="m-loss">{`= ${damage}`}</Text>}
  </span>
);

export const Segments = ({ vigour: [before, after] }: { vigour: [number, number] }) => (
  <span class="m-segments">
    <Several count={after} look="m-segment" />
    <Several count={before - after} look="m-segment is-broken" />
  </span>
);
