import type { Text } from '@contract/language';

/** A request that the server will not carry out. Throwing it rolls the transaction back and becomes the reply. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly text: Text,
    readonly field?: string,
    readonly details?: Record<string, unknown>,
  ) {
    super(text.en);
  }
}

/** A 400 whose message begins with the field's name. */
export function invalid(field: string, problem: Text, code = 'invalid'): Refusal {
  return new Refusal(400, code, { ru: `${field}: ${problem.ru}`, en: `${field}: ${problem.en}` }, field, { problem });
}

export function notFound(text: Text = { ru: 'Ничего не найдено', en: 'Nothing was found' }): Refusal {
  return new Refusal(404, 'not_found', text);
}

/** Resolves with undefined if the attempt is refused. Any other error is rethrown. */
export function unlessRefused<Result>(attempt: Promise<Result>): Promise<Result | undefined> {
  return attempt.catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}
