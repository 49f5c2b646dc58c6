import { runnerImport, type Plugin } from "vite";

const SOURCE = "/src/content/names.ts";

/** The names are a small part of the content files. A build works them out once, so that the page fetches only them. */
export const nameTable = (): Plugin => ({
  name: "name-table",
  apply: "build",
  async load(id) {
    if (!id.endsWith(SOURCE)) return;
    const { module } = await runnerImport<{ NAMES: object }>(id);
    return `export const NAMES = ${JSON.stringify(module.NAMES)};`;
  },
});
