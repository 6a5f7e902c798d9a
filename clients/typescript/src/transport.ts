import { ConnectionError, TiercelError } from "./errors.js";
import type { CallOptions, ClientOptions, FileContent } from "./shapes.js";

/** Turns a call into an HTTP request, and the response into a result or an error. */
export class Transport {
  readonly #url: string;
  readonly #options: ClientOptions;

  /** @param url Where the service is, such as `http://127.0.0.1:8000`. It may have a path. */
  constructor(url: string | URL, options: ClientOptions = {}) {
    this.#url = String(url).replace(/\/+$/, "");
    this.#options = options;
  }

  protected async call<T>(
    method: "GET" | "POST",
    path: string,
    input: object,
    options?: CallOptions,
  ): Promise<T> {
    if (method === "GET") return this.#send(withParameters(path, input), undefined, options);
    const body = JSON.stringify(input, refuseNonNumbers);
    return this.#send(path, { body, type: "application/json" }, options);
  }

  protected async upload<T>(
    path: string,
    file: FileContent,
    parameters: object,
    options?: CallOptions,
  ): Promise<T> {
    const content = { body: file as BodyInit, type: "application/octet-stream" };
    return this.#send(withParameters(path, parameters), content, options);
  }

  async #send<T>(
    path: string,
    content?: { body: BodyInit; type: string },
    { signal }: CallOptions = {},
  ): Promise<T> {
    const { apiKey, fetch: send = fetch } = this.#options;
    const headers: Record<string, string> = apiKey ? { authorization: `Bearer ${apiKey}` } : {};
    if (content) headers["content-type"] = content.type;
    const method = content ? "POST" : "GET";
    const url = this.#url + path;

    let response: Response, text: string;
    try {
      response = await send(url, { method, headers, body: content?.body, signal });
      text = await response.text();
    } catch (cause) {
      if (signal?.aborted) throw cause;
      throw new ConnectionError(`Could not reach ${url}.`, undefined, cause);
    }
    return read(url, response, text) as T;
  }
}

/** JSON would write NaN as null, which the service reads as a field left out. */
function refuseNonNumbers(name: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) {
    throw new TypeError(`The field ${name} is ${value}, which JSON cannot carry.`);
  }
  return value;
}

function withParameters(template: string, input: object): string {
  const given = new Map(Object.entries(input).filter(([, value]) => value != null));
  const path = template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = String(given.get(name) ?? "");
    // A URL drops these segments, and so would name another route.
    if (/^\.{0,2}$/.test(value)) throw new TypeError(`The ${name} cannot be "${value}".`);
    given.delete(name);
    return encodeURIComponent(value);
  });
  const query = new URLSearchParams([...given]).toString();
  return query ? `${path}?${query}` : path;
}

function read(url: string, response: Response, text: string): unknown {
  const { ok, status, headers } = response;
  const type = headers.get("content-type")?.split(";")[0];
  const foreign = (cause?: unknown) =>
    new ConnectionError(`The ${status} from ${url} is not an answer of Tiercel's.`, status, cause);
  if (ok && type === "text/plain" && url.endsWith("/metrics")) return text;
  if (type !== (ok ? "application/json" : "application/problem+json")) throw foreign();

  let body;
  try {
    body = JSON.parse(text);
  } catch (cause) {
    throw foreign(cause);
  }
  if (ok) return body;
  throw Array.isArray(body?.errors) ? new TiercelError(body, headers) : foreign();
}
