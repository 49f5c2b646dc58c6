import { characterOf, combatant } from "../../connection/current";
import type { CharacterView } from "../../protocol";
import { COLOURS } from "../../ui/faces/colours";
import { onMap, underText } from "../../ui/faces/contrast";

const worn = (character: CharacterView | undefined, adjusted: (hex: string) => string) =>
  character?.face && adjusted(COLOURS[character.face.colour]);

/** Whoever has no face or is not on the heroes' side has no colour of their own, and is drawn in the usual one. */
const asHero = (id: string | null | undefined) => (combatant(id)?.side === "heroes" ? characterOf(id) : undefined);

export const cardColour = (actor: string | null | undefined) => worn(asHero(actor), underText);
export const arrowColour = (actor: string | null | undefined) => worn(asHero(actor), onMap);
