const js = require("../../client/node_modules/@eslint/js");

const names = ["Buffer", "__dirname", "console", "fetch", "global", "performance", "process", "setTimeout"];
module.exports = [
  js.configs.recommended,
  { languageOptions: { globals: Object.fromEntries(names.map((name) => [name, "readonly"])) } },
  { files: ["**/*.js"], languageOptions: { sourceType: "commonjs" } },
];
