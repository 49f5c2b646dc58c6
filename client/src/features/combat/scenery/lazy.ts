import { lazy, lazyDialog } from "../../../ui/lazy";

export const ObjectiveDialog = lazyDialog(async () => (await import("./objectives")).ObjectiveDialog);
export const HazardDialog = lazyDialog(async () => (await import("./hazards")).HazardDialog);
export const CuesDialog = lazyDialog(async () => (await import("./cues")).CuesDialog);
export const UnderFog = lazy(async () => (await import("./UnderFog")).UnderFog);
export const Reminders = lazy(async () => (await import("./Reminders")).Reminders);
