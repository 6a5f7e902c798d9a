export { ConnectionError, TiercelError } from "./errors.js";
export { Tiercel } from "./generated/client.js";
