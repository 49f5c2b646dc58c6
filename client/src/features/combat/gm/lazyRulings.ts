import { lazy } from "../../../ui/lazy";

export const ActionRuling = lazy(async () => (await import("./rulings")).ActionRuling);
export const NextActionRuling = lazy(async () => (await import("./rulings")).NextActionRuling);
