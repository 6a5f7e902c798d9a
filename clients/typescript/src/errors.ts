import type { Schemas } from "./shapes.js";

/** The service refused a request, and said why. */
export class TiercelError extends Error {
  override readonly name = "TiercelError";
  /** The HTTP status. */
  readonly status: number;
  /** The code of the first fault, such as `unknown_id`. Later releases may add codes. */
  readonly code: string;
  /** Every fault, each with a JSON pointer into the request. */
  readonly errors: Schemas["Fault"][];
  /** The seconds to wait before trying again, if the service gave any. */
  readonly retryAfter: number | undefined;
  /** The id that the request has in the service's logs. */
  readonly requestId: string | undefined;

  constructor(problem: Schemas["Problem"], headers: Headers) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
    this.errors = problem.errors;
    const wait = headers.get("retry-after");
    this.retryAfter = wait === null ? undefined : Number(wait);
    this.requestId = headers.get("x-request-id") ?? undefined;
  }
}

/** No answer came from Tiercel: the network failed, or something else answered in its place. */
export class ConnectionError extends Error {
  override readonly name = "ConnectionError";
  /** The HTTP status, if anything answered. */
  readonly status: number | undefined;

  constructor(message: string, status?: number, cause?: unknown) {
    super(message, { cause });
    this.status = status;
  }
}
