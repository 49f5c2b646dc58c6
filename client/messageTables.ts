import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { runnerImport, type Plugin } from "vite";
import { FIELD_SETS, WORD_SETS } from "./src/i18n/sets.ts";

const SOURCE = "/src/i18n/tables.ts";
const MAIN = fileURLToPath(new URL("src/app/main.tsx", import.meta.url));
const LANGUAGES = ["en", "fr"];

type Resolve = (path: string, importer: string) => Promise<{ id: string } | null>;

/** This is the source of all that the interface imports outright, which leaves out what it loads on demand. */
async function firstScreensCode(resolve: Resolve): Promise<string> {
  const files = new Set([MAIN]);
  let code = "";
  for (const file of files) {
    const source = await readFile(file, "utf8");
    code += source;
    for (const [, path = ""] of source.matchAll(/^(?:import|export|\}) (?!type )(?:.* )?from "(\.[^"]*)";$/gm)) {
      const id = (await resolve(path, file))?.id;
      if (id && /\.tsx?$/.test(id) && !id.endsWith(SOURCE)) files.add(id);
    }
  }
  return code;
}

/** Code names a key in full, as in "turn.end", or by its start, as in `tab.${each}`. A one-word key may name any field. */
function namedIn(code: string): (key: string) => boolean {
  const starts = [...code.matchAll(/`(\w+\.[\w.]*)\$\{/g)].map(([, start = ""]) => start);
  starts.push(...[...WORD_SETS, ...FIELD_SETS].map((set) => `${set}.`));
  return (key) => !key.includes(".") || code.includes(`"${key}"`) || starts.some((start) => key.startsWith(start));
}

/**
 * Messages are written with their two languages side by side, but a reader needs only one, and at first only a part of
 * that. In a build, this writes two files for each language, and replaces `src/i18n/tables.ts` with their addresses.
 */
export const messageTables = (): Plugin => ({
  name: "message-tables",
  apply: "build",
  async load(id) {
    if (!id.endsWith(SOURCE)) return;
    const { module } = await runnerImport<{ bundled: Record<string, object> }>(id);
    const isFirst = namedIn(await firstScreensCode((path, importer) => this.resolve(path, importer)));
    const addressOf = (language: string, part: "first" | "later") => {
      const kept = Object.entries(module.bundled[language] ?? {}).filter(
        ([key]) => isFirst(key) === (part === "first"),
      );
      const source = JSON.stringify(Object.fromEntries(kept));
      const file = this.emitFile({ type: "asset", name: `messages-${language}-${part}.json`, source });
      return `${part}: import.meta.ROLLUP_FILE_URL_${file}`;
    };
    const addresses = LANGUAGES.map((each) => `${each}: { ${addressOf(each, "first")}, ${addressOf(each, "later")} }`);
    return `export const bundled = {}; export const addresses = { ${addresses.join(", ")} };`;
  },
});
