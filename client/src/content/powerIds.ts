import { newId } from "../browser/newId";

/** The id of a power that is made from nothing says so, in order that its name is never taken for a ready-made one. */
export const ownPowerId = (): string => `own_${newId()}`;

export const libraryPowerId = newId;
export const isLibraryPowerId = (id: string): boolean => /^[\da-f]{20}$/.test(id);
