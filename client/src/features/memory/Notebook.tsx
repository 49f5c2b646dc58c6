import { lazy } from "../../ui/lazy";

export const Notebook = lazy(async () => (await import("./notebook/Contents")).Contents);
