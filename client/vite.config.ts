import { defineConfig } from "vitest/config";

export default defineConfig({
  base: "./",
  // Nothing is inlined: the page's Content-Security-Policy allows fonts from its own host only.
  build: { outDir: "../server/energy_table/static", emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
  test: { environment: "happy-dom" },
});
