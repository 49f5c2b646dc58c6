import { lazy } from "../../../ui/lazy";

export const DraftCard = lazy(async () => (await import("./Draft")).Draft);
