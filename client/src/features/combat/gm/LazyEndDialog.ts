import { lazyDialog } from "../../../ui/lazy";

export const EndDialog = lazyDialog(async () => (await import("./EndDialog")).EndDialog);
