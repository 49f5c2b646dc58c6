import { lazyDialog } from "../../ui/lazy";

export const RehearsalDialog = lazyDialog(async () => (await import("./rehearsal/Rehearsal")).RehearsalDialog);
