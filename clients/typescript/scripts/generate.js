// Writes src/generated/ from the OpenAPI document: the types, and one method for each operation.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";

const SOURCE = new URL("../../../openapi/openapi.json", import.meta.url);
const TARGET = new URL("../src/generated/", import.meta.url);
const BANNER = "// Written by `npm run generate` from openapi/openapi.json. Do not edit.\n\n";
const ANY_STRING = { type: "string", format: "any-string" };

function inputOf({ operationId, requestBody, parameters = [] }) {
  if (requestBody) return `input: Body<"${operationId}">`;
  const named = parameters.filter((parameter) => parameter.in !== "header");
  if (named.length === 0) return null;
  const fallback = named.some((parameter) => parameter.required) ? "" : " = {}";
  return `input: Lookup<"${operationId}">${fallback}`;
}

function upload(path, { operationId, summary }) {
  return `
  /** ${summary}. */
  ${operationId}(file: FileContent, input: Lookup<"${operationId}"> = {}, options?: CallOptions): Promise<Result<"${operationId}">> {
    return this.upload("${path}", file, input, options);
  }
`;
}

function batch(path, { summary }) {
  return `
  /** ${summary}. */
  batch<const Names extends readonly OperationName[]>(input: Batch<Names>, options?: CallOptions): Promise<BatchResult<Names>> {
    return this.call("POST", "${path}", input, options);
  }
`;
}

function method(path, verb, operation) {
  const { operationId, summary } = operation;
  if (operation.requestBody?.content["application/octet-stream"]) return upload(path, operation);
  if (operationId === "batch") return batch(path, operation);
  const input = inputOf(operation);
  return `
  /** ${summary}. */
  ${operationId}(${input ? `${input}, ` : ""}options?: CallOptions): Promise<Result<"${operationId}">> {
    return this.call("${verb.toUpperCase()}", "${path}", ${input ? "input" : "{}"}, options);
  }
`;
}

/**
 * A vocabulary that may grow is an enum in requests and a string in results. What a result hands
 * back must compile as input, so such a field takes any string, and its editor suggests the known.
 */
function openVocabularies(schemas) {
  for (const [shape, { properties = {} }] of Object.entries(schemas)) {
    for (const [name, output] of Object.entries(properties)) {
      const input = schemas[`${shape}Input`]?.properties?.[name];
      const [sent, returned] = [input?.items ?? input, output.items ?? output];
      if (!sent?.enum || returned.type !== "string" || returned.enum) continue;
      sent.anyOf = [{ enum: sent.enum }, ANY_STRING];
      delete sent.enum;
      delete sent.type;
    }
  }
}

// A plain `string` would swallow the known values beside it.
const keepKnownValues = ({ format }) =>
  format === ANY_STRING.format ? ts.factory.createTypeReferenceNode("(string & {})") : undefined;

// Examples of whole answers would drown the types in comments.
const withoutExamples = (key, value) => (key === "example" ? undefined : value);

const document = JSON.parse(await readFile(SOURCE, "utf8"), withoutExamples);
const methods = Object.entries(document.paths).flatMap(([path, verbs]) =>
  Object.entries(verbs).map(([verb, operation]) => method(path, verb, operation)),
);
const calculations = Object.values(document.paths)
  .map(({ post }) => post?.operationId)
  .filter((name) => name && name !== "batch");
const operations = `import type { Batch, BatchResult, OperationName } from "../batch.js";
import type { Body, CallOptions, FileContent, Lookup, Result } from "../shapes.js";
import { Transport } from "../transport.js";

/** What a batch can hold. */
export type Calculation =${calculations.map((name) => `\n  | "${name}"`).join("")};

/** A Tiercel service, with a method for each of its operations. */
export class Tiercel extends Transport {${methods.join("")}}
`;
openVocabularies(document.components.schemas);
const types = await openapiTS(document, {
  // A field with a default may be left out of a request.
  defaultNonNullable: false,
  emptyObjectsUnknown: true,
  transform: keepKnownValues,
});

await mkdir(TARGET, { recursive: true });
await writeFile(new URL("schema.ts", TARGET), BANNER + astToString(types));
await writeFile(new URL("client.ts", TARGET), BANNER + operations);
