import { lazyDialog } from "../../ui/lazy";

export const CharacterDialog = lazyDialog(async () => (await import("./CharacterDialog")).CharacterDialog);
