export { ConnectionError, TiercelError } from "./errors.js";
export { Tiercel } from "./generated/client.js";
export type { Calculation } from "./generated/client.js";
export type { CallOptions, ClientOptions, FileContent, Schemas } from "./shapes.js";
