import type { ObjectiveView } from "../protocol";

export const isMet = ({ progress, needed }: Pick<ObjectiveView, "progress" | "needed">): boolean => progress >= needed;

/** Players see neither an objective that the GM keeps secret nor one that is under fog. */
export const isSecret = ({ secret, fogged }: Pick<ObjectiveView, "secret" | "fogged">): boolean => !!(secret ?? fogged);
