// Writes dist/tiercel.pam, the zip that PlanarAlly takes, and the compiled tests.
import { readFileSync, writeFileSync } from "node:fs";

import { build } from "esbuild";
import { strToU8, zipSync } from "fflate";

const { version, description } = JSON.parse(readFileSync("package.json", "utf8"));
const meta = {
  apiSchema: "1",
  tag: "tiercel",
  name: "Tiercel",
  version,
  author: "Tiercel",
  shortDescription: description,
  description,
};
const lines = Object.entries(meta).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);

// PlanarAlly's import map supplies Vue, and its components must all share that one.
const common = { bundle: true, format: "esm", target: "es2022", external: ["vue"] };
await build({ ...common, entryPoints: ["src/index.ts", "src/index.css"], outdir: "dist" });
await build({ ...common, entryPoints: ["test/*.test.ts"], outdir: "dist/test", platform: "node" });

const files = {
  "mod.toml": strToU8(["[mod]", ...lines, ""].join("\n")),
  "index.js": readFileSync("dist/index.js"),
  "index.css": readFileSync("dist/index.css"),
};
// PlanarAlly tells mods apart by their hash, so the same source must give the same bytes.
writeFileSync("dist/tiercel.pam", zipSync(files, { mtime: new Date(2000, 0, 1) }));
