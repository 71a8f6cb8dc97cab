import type { ErrorBody } from '@contract/protocol';

/** A call that failed. Its message is already in the guest's language. Status 0 means that no reply came. */
export class ApiError extends Error {
  readonly code: string;
  readonly field: string | undefined;
  readonly details: Record<string, unknown>;

  constructor(
    readonly status: number,
    body: ErrorBody,
  ) {
    super(body.message);
    this.code = body.code;
    this.field = body.field;
    this.details = body.details ?? {};
  }

  /** The server may or may not have done what was asked. */
  get isOutcomeUnknown(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

export function isRefusal(error: unknown, ...codes: string[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}
