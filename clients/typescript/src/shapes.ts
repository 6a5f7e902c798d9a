import type { components, operations } from "./generated/schema.js";

/** Every named shape of the API, such as `Schemas["SheetInput"]`. */
export type Schemas = components["schemas"];

export interface ClientOptions {
  /** The API key, if the service needs one. */
  apiKey?: string;
  /** A stand-in for the global `fetch`, to add retries or a cache. */
  fetch?: typeof fetch;
}

export interface CallOptions {
  /** Cancels the call. `AbortSignal.timeout(ms)` gives it a deadline. */
  signal?: AbortSignal;
}

/** A file as it was saved: a `File`, its bytes or its text. */
export type FileContent = Blob | ArrayBuffer | Uint8Array | string;

type Content<T> = T extends { content: infer ByType } ? ByType[keyof ByType] : never;
type Fields<T> = [NonNullable<T>] extends [never] ? unknown : NonNullable<T>;

export type Body<Id extends keyof operations> = Content<operations[Id]["requestBody"]>;
export type Result<Id extends keyof operations> = Content<operations[Id]["responses"][200]>;
/** The path and query parameters of a lookup, as one object. */
export type Lookup<Id extends keyof operations> = Fields<operations[Id]["parameters"]["path"]> &
  Fields<operations[Id]["parameters"]["query"]>;
