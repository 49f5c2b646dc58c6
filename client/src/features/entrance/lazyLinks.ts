import { lazyDialog } from "../../ui/lazy";

export const InviteDialog = lazyDialog(async () => (await import("./links")).InviteDialog);
export const OwnLinkDialog = lazyDialog(async () => (await import("./links")).OwnLinkDialog);
export const ScreenLinkDialog = lazyDialog(async () => (await import("./links")).ScreenLinkDialog);
