import type { Calculation } from "./generated/client.js";
import type { Body, Result, Schemas } from "./shapes.js";

/** The name of a calculation, or text that is known only when the program runs. */
export type OperationName = Calculation | (string & {});

type Unchecked = Record<string, unknown>;
type Known<Name> = string extends Name ? unknown : Name extends Calculation ? unknown : never;
type InputOf<Name> = Name extends Calculation ? Body<Name> : unknown;
type ResultOf<Name> = Name extends Calculation ? Result<Name> : unknown;

// A body stays open, so that code which reads it without looking at the status still compiles.
type Outcome<Name> =
  | { status: 200; body: ResultOf<Name> & Unchecked }
  | { status: 400 | 404 | 409 | 413 | 422 | 500 | 503; body: Schemas["Problem"] & Unchecked };

export interface Batch<Names extends readonly OperationName[]> {
  requests: {
    [At in keyof Names]: { operation: Names[At]; input?: InputOf<Names[At]> } & Known<Names[At]>;
  };
}

export interface BatchResult<Names extends readonly OperationName[]> {
  results: { -readonly [At in keyof Names]: Outcome<Names[At]> };
}
