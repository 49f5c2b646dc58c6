// A folder may import only those on later rows. Folders on the same row may not import each other.
const LAYERS = [
  ["app"],
  ["features"],
  ["widgets"],
  ["ui"],
  ["connection", "content"],
  ["i18n"],
  ["browser", "protocol"],
];
const FEATURES = [
  ["lobby"],
  ["entrance"],
  ["hosting", "lesson"],
  ["story"],
  ["plans"],
  ["exploring"],
  ["replay"],
  ["memory"],
  ["handouts", "journal", "moments", "party"],
  ["campaign", "combat"],
  ["adventures", "characters", "tableMap"],
];
const WIDGETS = [["map", "sheet", "stage"]];

function layered(name, parent, rows) {
  const inside = (folders) => `^${parent}/(${folders.join("|")})/`;
  const order = rows.flatMap((row, index) =>
    row.map((folder) => ({
      name,
      from: { path: inside([folder]) },
      to: { path: `^${parent}/`, pathNot: inside([folder, ...rows.slice(index + 1).flat()]) },
    })),
  );
  // A folder that is not listed would otherwise be free to import anything.
  const unlisted = {
    name: `${name}-lists-every-folder`,
    from: { path: `^${parent}/`, pathNot: inside(rows.flat()) },
    to: {},
  };
  return [...order, unlisted];
}

export default {
  forbidden: [
    ...layered("layers", "src", LAYERS),
    ...layered("features", "src/features", FEATURES),
    ...layered("widgets", "src/widgets", WIDGETS),
    { name: "the-map-takes-props", from: { path: "^src/widgets/map/" }, to: { path: "^src/connection/" } },
    { name: "only-content-reads-shared", from: { pathNot: "^src/content/" }, to: { path: "/energy_content/" } },
    { name: "no-cycles", from: {}, to: { circular: true } },
    { name: "every-import-resolves", from: {}, to: { couldNotResolve: true } },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
