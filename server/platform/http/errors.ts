import type { ErrorObject } from 'ajv';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { Text } from '@contract/language';
import type { ErrorBody } from '@contract/protocol';
import { describeProblem, fieldName, pathOf } from '@contract/validation';
import { invalid, Refusal } from '../base/refusal';
import { failureOf, type DatabaseFailure } from '../db/failures';
import { languageOf } from './api';

const BROKEN_JSON: [string, Text] = ['broken_json', { ru: 'body: это не JSON', en: 'body: this is not valid JSON' }];
const UNREADABLE: Record<string, [code: string, text: Text]> = {
  FST_ERR_CTP_INVALID_JSON_BODY: BROKEN_JSON,
  FST_ERR_CTP_EMPTY_JSON_BODY: BROKEN_JSON,
  FST_ERR_CTP_BODY_TOO_LARGE: ['too_large', { ru: 'body: запрос слишком велик', en: 'body: the request is too large' }],
  FST_ERR_CTP_INVALID_MEDIA_TYPE: [
    'unsupported_media_type',
    { ru: 'Content-Type: такой формат не поддерживается', en: 'Content-Type: this format is not supported' },
  ],
};

const FAILURES: Record<DatabaseFailure, Text> = {
  database_away: {
    ru: 'База данных отеля не отвечает. Повторите попытку через минуту или обратитесь к администратору',
    en: 'The hotel’s database is not answering. Try again in a minute, or ask at reception',
  },
  storage_failed: {
    ru: 'Не удалось сохранить данные: диск в отеле заполнен или неисправен. Обратитесь к администратору',
    en: 'This could not be saved: the hotel’s disk is full or failing. Please ask at reception',
  },
};
const RETRY_AFTER_SECONDS = 5;

export function unavailable(failure: DatabaseFailure): Refusal {
  return new Refusal(503, failure, FAILURES[failure], undefined, { retry_after: RETRY_AFTER_SECONDS });
}

function refusalFor(error: FastifyError | Refusal): Refusal {
  if (error instanceof Refusal) return error;
  const failure = failureOf(error);
  if (failure) return unavailable(failure);
  const [problem] = (error.validation ?? []) as ErrorObject[];
  if (problem) return invalid(fieldName(pathOf(problem)) || 'body', describeProblem(problem));
  // The client hung up in the middle of its upload.
  const status = error.statusCode ?? (error.message === 'aborted' ? 400 : 500);
  if (status >= 500) {
    return new Refusal(500, 'server_error', {
      ru: 'У нас произошла ошибка. Повторите попытку или обратитесь к администратору',
      en: 'Something went wrong on our side. Try again, or ask at reception',
    });
  }
  const [code, text] = UNREADABLE[error.code] ?? [
    'bad_request',
    { ru: 'Некорректный запрос', en: 'The request is malformed' },
  ];
  return new Refusal(status, code, text);
}

export function sendError(error: FastifyError | Refusal, request: FastifyRequest, reply: FastifyReply): void {
  const { status, code, text, field, details } = refusalFor(error);
  if (status >= 500)
    request.log.error({ err: error, cause: error.code, route: request.routeOptions.url }, 'A request failed');
  if (typeof details?.retry_after === 'number') reply.header('retry-after', details.retry_after);
  const body: ErrorBody = { code, message: text[languageOf(request)], field, details };
  // A route may have chosen another type before it failed.
  reply.status(status).type('application/json; charset=utf-8').send({ error: body });
}

export function noSuchRoute(): Refusal {
  return new Refusal(404, 'no_such_route', { ru: 'Такого адреса нет', en: 'There is no such route' });
}

/** A hook for routes that a setting turns off. It asks at each request, since settings change while the server runs. */
export function onlyWhile(isOn: () => boolean): () => Promise<void> {
  return () => (isOn() ? Promise.resolve() : Promise.reject(noSuchRoute()));
}
