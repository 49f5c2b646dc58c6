import { lazyDialog } from "../../ui/lazy";

export const PlanEditor = lazyDialog(async () => (await import("./PlanEditor")).PlanEditor);
