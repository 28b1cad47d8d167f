// Checks builds of `module.rs` against a naive scorer, and then times them in turn:
// node run.mjs ONE.wasm [OTHER.wasm ...]

import assert from "node:assert";
import { readFileSync } from "node:fs";

const RUNS = 7;
const SCORES = 4_000_000;
const KNUTH_TOTAL = 5801;

const files = process.argv.slice(2);
const modules = files.map((file) => new WebAssembly.Instance(new WebAssembly.Module(readFileSync(file))).exports);
for (const [at, module] of modules.entries()) {
  // A score that differs stops the module, which throws here.
  const checked = module.check();
  assert(checked > 0);
  assert.equal(module.knuth(4, 6), KNUTH_TOTAL);
  console.log(`test result: ok. ${checked} scores agree in ${files[at]}`);
}

function time(name, unit, perMillisecond, work) {
  const quickest = modules.map(() => Infinity);
  for (let run = 0; run < RUNS; run++) {
    for (const [at, module] of modules.entries()) {
      const start = performance.now();
      work(module);
      quickest[at] = Math.min(quickest[at], performance.now() - start);
    }
  }
  console.log(name.padEnd(16), quickest.map((ms) => `${(ms * perMillisecond).toFixed(1)} ${unit}`.padStart(12)).join(""));
}

time("one score, 4×6", "ns", 1e6 / SCORES, (module) => module.score(4, 6, SCORES));
time("one score, 16×32", "ns", 1e6 / SCORES, (module) => module.score(16, 32, SCORES));
time("Knuth, 5×8", "ms", 1, (module) => module.knuth(5, 8));
