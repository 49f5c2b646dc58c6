import { lazy } from "../ui/lazy";

export const News = lazy<object>(async () => (await import("./News")).News);
