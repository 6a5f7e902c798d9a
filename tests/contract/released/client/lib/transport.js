import { ConnectionError, TiercelError } from "./errors.js";
export class Transport {
    #url;
    #options;
    constructor(url, options = {}) {
        this.#url = String(url).replace(/\/+$/, "");
        this.#options = options;
    }
    async call(method, path, input, { signal } = {}) {
        const { apiKey, fetch: send = fetch } = this.#options;
        const headers = apiKey ? { authorization: `Bearer ${apiKey}` } : {};
        const body = method === "POST" ? JSON.stringify(input, refuseNonNumbers) : undefined;
        if (body)
            headers["content-type"] = "application/json";
        const url = this.#url + (body ? path : withParameters(path, input));
        let response, text;
        try {
            response = await send(url, { method, headers, body, signal });
            text = await response.text();
        }
        catch (cause) {
            if (signal?.aborted)
                throw cause;
            throw new ConnectionError(`Could not reach ${url}.`, undefined, cause);
        }
        return read(url, response, text);
    }
}
function refuseNonNumbers(name, value) {
    if (typeof value === "number" && !Number.isFinite(value)) {
        throw new TypeError(`The field ${name} is ${value}, which JSON cannot carry.`);
    }
    return value;
}
function withParameters(template, input) {
    const given = new Map(Object.entries(input).filter(([, value]) => value != null));
    const path = template.replace(/\{(\w+)\}/g, (_, name) => {
        const value = String(given.get(name) ?? "");
        if (/^\.{0,2}$/.test(value))
            throw new TypeError(`The ${name} cannot be "${value}".`);
        given.delete(name);
        return encodeURIComponent(value);
    });
    const query = new URLSearchParams([...given]).toString();
    return query ? `${path}?${query}` : path;
}
function read(url, response, text) {
    const { ok, status, headers } = response;
    const type = headers.get("content-type")?.split(";")[0];
    const foreign = (cause) => new ConnectionError(`The ${status} from ${url} is not an answer of Tiercel's.`, status, cause);
    if (ok && type === "text/plain" && url.endsWith("/metrics"))
        return text;
    if (type !== (ok ? "application/json" : "application/problem+json"))
        throw foreign();
    let body;
    try {
        body = JSON.parse(text);
    }
    catch (cause) {
        throw foreign(cause);
    }
    if (ok)
        return body;
    throw Array.isArray(body?.errors) ? new TiercelError(body, headers) : foreign();
}
