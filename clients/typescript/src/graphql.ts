// Settings for GraphQL clients. No object of the schema is an entity: a sheet can hold one trait
// twice, and a record differs from ruleset to ruleset. So each is cached inside its own answer.
import { OBJECT_TYPES, REPEATABLE_FIELDS, ROLLING_FIELDS, SCALARS } from "./generated/graphql.js";

type Fields = Record<string, { merge: false | typeof mergeAnswers }>;
type TypePolicies = Record<string, { keyFields?: false; fields?: Fields }>;

const forEach = <T>(names: readonly string[], value: T): Record<string, T> =>
  Object.fromEntries(names.map((name) => [name, value]));

const isComposite = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

function agree(held: unknown, fresh: unknown): boolean {
  if (!isComposite(held) || !isComposite(fresh)) return held === fresh;
  if (Array.isArray(held) && held.length !== fresh.length) return false;
  return Object.keys(fresh).every((key) => !(key in held) || agree(held[key], fresh[key]));
}

function join(held: unknown, fresh: unknown): unknown {
  if (!isComposite(held) || !isComposite(fresh)) return fresh;
  if (Array.isArray(held)) return held.map((entry, index) => join(entry, fresh[index]));
  const joined = Object.entries(fresh).map(([key, value]) => [key, join(held[key], value)]);
  return { ...held, ...Object.fromEntries(joined) };
}

/**
 * Two selections of one field with the same arguments are parts of one answer, and neither may
 * evict the other. If they disagree, the service's rules have changed, and only the newer counts.
 */
function mergeAnswers(held: unknown, fresh: unknown): unknown {
  return agree(held, fresh) ? join(held, fresh) : fresh;
}

const replaced: Fields = forEach(ROLLING_FIELDS, { merge: false });

/** For Apollo Client: `new InMemoryCache(apolloCacheConfig)`. */
export const apolloCacheConfig: { typePolicies: TypePolicies } = {
  typePolicies: {
    ...forEach(OBJECT_TYPES, { keyFields: false }),
    Query: { fields: { ...forEach(REPEATABLE_FIELDS, { merge: mergeAnswers }), ...replaced } },
    Mutation: { fields: replaced },
  },
};

/** For urql's Graphcache: `cacheExchange(graphcacheConfig)`. */
export const graphcacheConfig: { keys: Record<string, () => null> } = {
  keys: forEach(OBJECT_TYPES, () => null),
};

/** For GraphQL Code Generator, as the `config` of an output. */
export const codegenConfig: { scalars: Record<(typeof SCALARS)[number], string> } = {
  scalars: { Copper: "number" },
};
