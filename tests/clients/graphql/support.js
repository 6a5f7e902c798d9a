// What the checks share: the real clients, the schema, and an operation for any field of it.
import { readFileSync } from "node:fs";
import { ApolloClient, HttpLink, InMemoryCache } from "@apollo/client";
import { Client, fetchExchange } from "@urql/core";
import { cacheExchange } from "@urql/exchange-graphcache";
import {
  buildClientSchema,
  getIntrospectionQuery,
  getNamedType,
  isObjectType,
  parse,
} from "graphql";

export const url = process.env.TIERCEL_GRAPHQL_URL;

/** Each root field's name, with sets of arguments that it answers. */
export const CASES = JSON.parse(readFileSync("cases.json", "utf8"));

/** The service's answer, with no client in between. */
export async function direct(query, variables) {
  const body = JSON.stringify({ query, variables });
  const headers = { "content-type": "application/json" };
  const { data, errors } = await (await fetch(url, { method: "POST", headers, body })).json();
  if (errors) throw new Error(`${errors[0].message}\n${query.slice(0, 100)}`);
  return data;
}

export const schema = buildClientSchema(
  await direct(getIntrospectionQuery({ schemaDescription: true })),
);

/** Every field of a type. Where links go in a circle, it stops. */
export function everything(type, above = []) {
  const fields = Object.values(type.getFields()).flatMap(({ name, type: wrapped }) => {
    const inner = getNamedType(wrapped);
    if (!isObjectType(inner)) return name;
    const isLink = [type, inner].every((each) => "origin" in each.getFields());
    if (isLink && above.some((each) => "origin" in each.getFields())) return [];
    return `${name} ${everything(inner, [...above, type])}`;
  });
  return `{ __typename ${fields.join(" ")} }`;
}

/** An operation that selects all of a root field. `kind` is "query" or "mutation". */
export function operationFor(kind, name) {
  const { args, type } = schema.getRootType(kind).getFields()[name];
  const declared = args.map((each) => `$${each.name}: ${each.type}`);
  const passed = args.map((each) => `${each.name}: $${each.name}`);
  return `${kind} ${name}_${kind}(${declared}) {
    ${name}(${passed}) ${everything(getNamedType(type))} }`;
}

/** A `fetch` that keeps a list of what it sent. */
export function recorder() {
  const sent = [];
  const recording = (target, options) => {
    sent.push({ method: options.method, text: options.body ?? decodeURIComponent(target) });
    return fetch(target, options);
  };
  return { sent, fetch: recording };
}

const isMutation = (text) => text.startsWith("mutation");

export function apollo(config, makeLink = (options) => new HttpLink(options)) {
  const { sent, fetch } = recorder();
  const cache = new InMemoryCache(config);
  const client = new ApolloClient({ cache, link: makeLink({ uri: url, fetch }) });
  async function ask(text, variables) {
    const { data } = await (isMutation(text)
      ? client.mutate({ mutation: parse(text), variables })
      : client.query({ query: parse(text), variables }));
    return data;
  }
  return { ask, sent, cache };
}

export function urql(config, ...exchanges) {
  const { sent, fetch } = recorder();
  const all = [cacheExchange(config), ...exchanges, fetchExchange];
  const client = new Client({ url, fetch, exchanges: all });
  async function ask(text, variables, context) {
    const method = isMutation(text) ? "mutation" : "query";
    const { data, error } = await client[method](text, variables, context);
    if (error) throw error;
    return data;
  }
  return { ask, sent };
}
