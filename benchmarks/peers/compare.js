// This script runs each server in interleaved rounds. It prints medians, and ratios taken within each round.
const { execFileSync } = require("child_process");
const rounds = +process.argv[2] || 5,
  names = ["ours", "bgio", "colyseus"];
const measure = (name, mode) =>
  JSON.parse(
    execFileSync("taskset", ["-c", "1", process.execPath, "driver.js", name, mode], {
      stdio: ["ignore", "pipe", "inherit"],
    }),
  );
const median = (xs) => xs.sort((a, b) => a - b)[xs.length >> 1];
const runs = Array.from({ length: rounds }, () =>
  Object.fromEntries(names.map((name) => [name, measure(name, "speed")])),
);
const memory = Object.fromEntries(names.map((name) => [name, measure(name, "mem").mem.tableKB]));
const figure = (read) => median(runs.map(read));
console.table(
  Object.fromEntries(
    names.map((n) => [
      n,
      {
        "commands/s": Math.round(figure((r) => r[n].sat.perSec)),
        "p50 ms": figure((r) => r[n].lat.p50),
        "p99 ms": figure((r) => r[n].lat.p99),
        "bytes/player": Math.round(figure((r) => r[n].bytes.player)),
        "KB/table": Math.round(memory[n]),
      },
    ]),
  ),
);
const ratios = {
  "commands/s vs boardgame.io": figure((r) => r.ours.sat.perSec / r.bgio.sat.perSec),
  "commands/s vs Colyseus": figure((r) => r.ours.sat.perSec / r.colyseus.sat.perSec),
  "p99 vs boardgame.io": figure((r) => r.ours.lat.p99 / r.bgio.lat.p99),
  "bytes vs boardgame.io": figure((r) => r.ours.bytes.player / r.bgio.bytes.player),
  "memory vs Colyseus": memory.ours / memory.colyseus,
};
for (const [what, ratio] of Object.entries(ratios)) console.log(`${what}: ${ratio.toFixed(3)}`);
