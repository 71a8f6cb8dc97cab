import type { ErrorObject } from 'ajv';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { Text } from '@contract/language';
import type { ErrorBody } from '@contract/protocol';
import { describeProblem, fieldName, pathOf } from '@contract/validation';
import { invalid, Refusal } from '../core/refusal';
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

function refusalFor(error: FastifyError | Refusal): Refusal {
  if (error instanceof Refusal) return error;
  const [problem] = (error.validation ?? []) as ErrorObject[];
  if (problem) return invalid(fieldName(pathOf(problem)) || 'body', describeProblem(problem));
  const status = error.statusCode ?? 500;
  if (status >= 500) {
    return new Refusal(500, 'server_error', {
      ru: 'На сервере произошла ошибка. Повторите попытку или обратитесь на стойку регистрации',
      en: 'Something went wrong on the server. Try again, or ask at reception',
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
  if (status >= 500) request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed');
  if (typeof details?.retry_after === 'number') reply.header('retry-after', details.retry_after);
  const body: ErrorBody = { code, message: text[languageOf(request)], field, details };
  reply.status(status).send({ error: body });
}

export function noSuchRoute(): Refusal {
  return new Refusal(404, 'no_such_route', { ru: 'Такого адреса нет', en: 'There is no such route' });
}
