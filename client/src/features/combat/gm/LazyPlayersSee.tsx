import { lazy } from "../../../ui/lazy";

export const PlayersSee = lazy(async () => (await import("./PlayersSee")).PlayersSee);
