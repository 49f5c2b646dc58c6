import * as icons from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { characterOf, combatant, replayed, selected, shownSession } from "../connection/current";
import { pictureInBase64, type Frame, type Picture } from "../connection/picture";
import type { CharacterView, Sheet } from "../protocol";
import { classes } from "./controls";
import { useDrawing } from "./faces/useDrawing";

export const EMBLEMS = {
  bolt: icons.Zap,
  wind: icons.Wind,
  mountain: icons.Mountain,
  bird: icons.Origami,
  eye: icons.Eye,
  leaf: icons.Sprout,
  flame: icons.Flame,
  frost: icons.Snowflake,
  star: icons.Star,
  moon: icons.Moon,
  atom: icons.Atom,
  fist: icons.HandFist,
  sights: icons.Crosshair,
  shield: icons.Shield,
  brain: icons.Brain,
  wand: icons.WandSparkles,
  skull: icons.Skull,
  robot: icons.Bot,
};
export type EmblemName = keyof typeof EMBLEMS;
const USUAL = { hero: icons.Star, npc: icons.Skull, bystander: icons.PersonStanding, object: icons.Package };

export type Looks = Pick<CharacterView, "kind"> &
  Partial<Pick<CharacterView, "emblem" | "portrait">> &
  Pick<Sheet, "face">;

export function usePicture(id: string | null | undefined): Picture | undefined {
  const [loaded, setLoaded] = useState<{ id: string; picture: Picture }>();
  const session = shownSession.value;
  const status = session?.socket.status.value;
  const past = id && selected(`image ${id}`, () => replayed.value?.images[id]);
  useEffect(() => {
    if (id && !past)
      session?.picture(id).then(
        (picture) => setLoaded({ id, picture }),
        () => {},
        // A failure is ignored, because the emblem is shown instead.
      );
  }, [id, session, status, past]);
  if (past) return pictureInBase64(past);
  return loaded?.id === id ? loaded?.picture : undefined;
}

export const useImage = (id: string | null | undefined): string | undefined => usePicture(id)?.url;

/** This style makes a frame fill the square around the image. A margin in percent is a share of that square's width. */
export const framed = ({ left, top, side }: Frame) => ({
  width: `${100 / side}%`,
  maxWidth: "none",
  height: "auto",
  margin: `${(-100 * top) / side}% 0 0 ${(-100 * left) / side}%`,
});

export const campOf = (of: Looks | undefined, side?: string): string =>
  side ?? (of?.kind === "hero" ? "heroes" : "npcs");

/** A portrait comes before a face, and a face before an emblem. Each stands in for the one before while that loads. */
export function Emblem({ of, side }: { of: Looks | undefined; side?: string }) {
  const portrait = usePicture(of?.portrait);
  const Icon = of ? (EMBLEMS[of.emblem as EmblemName] ?? USUAL[of.kind]) : icons.CircleQuestionMark;
  const art = useDrawing(of?.face);
  const head = !portrait && of?.face ? art?.headImage(of.face) : undefined;
  const camp = campOf(of, side);
  return (
    <span
      class={classes("emblem", camp === "npcs" ? "is-foe" : camp !== "heroes" && "is-neutral")}
      style={{ backgroundImage: head }}
      aria-hidden
    >
      {portrait ? (
        <img src={portrait.url} style={portrait.frame && framed(portrait.frame)} alt="" draggable={false} />
      ) : (
        !head && <Icon strokeWidth={2.4} />
      )}
    </span>
  );
}

export function Face({ id }: { id: string | null | undefined }) {
  const [character, fighter] = [characterOf(id), combatant(id)];
  return (
    <Emblem of={character && fighter?.face ? { ...character, face: fighter.face } : character} side={fighter?.side} />
  );
}
