export class TiercelError extends Error {
    name = "TiercelError";
    status;
    code;
    errors;
    retryAfter;
    requestId;
    constructor(problem, headers) {
        super(problem.detail);
        this.status = problem.status;
        this.code = problem.code;
        this.errors = problem.errors;
        const wait = headers.get("retry-after");
        this.retryAfter = wait === null ? undefined : Number(wait);
        this.requestId = headers.get("x-request-id") ?? undefined;
    }
}
export class ConnectionError extends Error {
    name = "ConnectionError";
    status;
    constructor(message, status, cause) {
        super(message, { cause });
        this.status = status;
    }
}
