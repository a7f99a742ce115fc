// Measures the real window of a release build: `main.js [PART…]`. docs/performance.md has the method.

import { analysis } from "./analysis.js";
import { imports } from "./imports.js";
import { keys, lateKeys } from "./keys.js";
import { launch } from "./launch.js";
import { pages, resume } from "./screens.js";
import { soak, solvers } from "./memory.js";
import { storage } from "./storage.js";
import { transfer } from "./transfer.js";

const PARTS = { launch, solvers, keys, lateKeys, analysis, resume, pages, storage, transfer, imports, soak };
const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : Object.keys(PARTS)) {
  console.log(`\n${name}`);
  await PARTS[name]();
}
