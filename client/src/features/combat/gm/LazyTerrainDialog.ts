import { lazyDialog } from "../../../ui/lazy";

export const TerrainDialog = lazyDialog(async () => (await import("./terrain")).TerrainDialog);
