// Writes src/generated/graphql.ts: the names in the GraphQL schema that clients' settings need.
import { readFile, writeFile } from "node:fs/promises";
import {
  buildSchema,
  isIntrospectionType,
  isObjectType,
  isScalarType,
  isSpecifiedScalarType,
} from "graphql";

const SOURCE = new URL("../../../schema/schema.graphql", import.meta.url);
const TARGET = new URL("../src/generated/graphql.ts", import.meta.url);
const BANNER = "// Written by `npm run generate` from schema/schema.graphql. Do not edit.\n";

const schema = buildSchema(await readFile(SOURCE, "utf8"));
const roots = [schema.getQueryType(), schema.getMutationType()];
const [queries, rolls] = roots.map((root) => Object.keys(root.getFields()));
const types = Object.values(schema.getTypeMap()).filter(
  (type) => !isIntrospectionType(type) && !isSpecifiedScalarType(type) && !roots.includes(type),
);

const lists = {
  OBJECT_TYPES: types.filter(isObjectType).map(({ name }) => name),
  SCALARS: types.filter(isScalarType).map(({ name }) => name),
  REPEATABLE_FIELDS: queries.filter((name) => !rolls.includes(name)),
  ROLLING_FIELDS: rolls,
};
const declarations = Object.entries(lists).map(
  ([name, entries]) => `\nexport const ${name} = ${JSON.stringify(entries, null, 2)} as const;\n`,
);
await writeFile(TARGET, BANNER + declarations.join(""));
