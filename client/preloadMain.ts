import type { HtmlTagDescriptor, Plugin } from "vite";

const MAIN = "/src/app/main.tsx";

/**
 * The page's first script is a small one, which opens the socket and then imports the interface. This names the
 * interface's files in the page as well, so that they do not wait a round trip for that import.
 */
export const preloadMain = (): Plugin => ({
  name: "preload-main",
  apply: "build",
  transformIndexHtml(html, { bundle = {} }) {
    const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
    const main = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(MAIN)));
    if (!main) throw new Error(`No chunk holds ${MAIN}.`);
    const needed = new Set([main]);
    for (const { imports } of needed)
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
    const links = (files: string[], kind: Record<string, string>): HtmlTagDescriptor[] =>
      files
        .filter((file) => !html.includes(file))
        .map((file) => ({ tag: "link", attrs: { ...kind, crossorigin: true, href: `./${file}` }, injectTo: "head" }));
    return [...needed].flatMap(({ fileName, viteMetadata }) => [
      ...links([fileName], { rel: "modulepreload" }),
      // A stylesheet proper would keep the first script from running until it had arrived.
      ...links([...(viteMetadata?.importedCss ?? [])], { rel: "preload", as: "style" }),
    ]);
  },
});
