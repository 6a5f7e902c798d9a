// Writes, for the code generator to work on, an operation for each root field, and type checks.
import { mkdirSync, writeFileSync } from "node:fs";
import { operationFor, schema } from "./support.js";

const operations = ["query", "mutation"].flatMap((kind) =>
  Object.keys(schema.getRootType(kind).getFields()).map((name) => operationFor(kind, name)),
);
mkdirSync("src", { recursive: true });
writeFileSync("src/every-field.graphql", operations.join("\n"));
