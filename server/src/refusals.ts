import { Refusal } from '#shared/engine/refusal.ts';

/** A refusal with an HTTP status of its own. Any other is a 400. */
export class StatusRefusal extends Refusal {
  readonly statusCode: number;

  constructor(statusCode: number, message: string) {
    super(message);
    this.statusCode = statusCode;
  }
}

/** `what` completes "There is no …". */
export function orNotFound<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new StatusRefusal(404, `There is no ${what}.`);
  return value;
}
