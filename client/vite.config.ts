import { defineConfig } from "vitest/config";
import { messageTables } from "./messageTables.ts";
import { nameTable } from "./nameTable.ts";
import { preloadMain } from "./preloadMain.ts";

export default defineConfig({
  base: "./",
  plugins: [messageTables(), nameTable(), preloadMain()],
  build: {
    outDir: "../server/energy_table/static",
    emptyOutDir: true,
    // docs/hosting.md promises these. The page needs `subgrid` and `:has()`, which no build can lower.
    target: ["chrome117", "edge117", "firefox121", "safari16.4", "ios16.4"],
    // Nothing is inlined: the page's Content-Security-Policy allows fonts from its own host only.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { index: "index.html", "service-worker": "worker/service-worker.ts" },
      // A service worker keeps its name, and must lie beside the page that it serves.
      output: {
        entryFileNames: ({ name }) => (name === "index" ? "assets/[name]-[hash].js" : "[name].js"),
        // This hint has Chromium compile a file as it arrives, on another thread, rather than at each first call.
        postBanner: "//# allFunctionsCalledOnLoad",
      },
    },
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
  test: { environment: "happy-dom" },
});
