import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import Type from 'typebox';
import { type CallName, calls, type Input, type Output } from '@contract/api';
import { DEFAULT_LANGUAGE, isLanguage, type Language } from '@contract/language';
import type { Permission } from '@contract/permissions';
import type { Call } from '@contract/schema';
import type { Access } from './access';
import type { Account, Caller } from './caller';

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    caller: Caller;
  }
}

type CallerWith<Rule extends Access> = Rule extends 'account' | 'guest' | Permission
  ? Caller & { account: Account }
  : Rule extends 'device'
    ? Caller & { device: NonNullable<Caller['device']> }
    : Caller;

export interface Asked<Name extends CallName, Rule extends Access> {
  input: Input<Name>;
  caller: CallerWith<Rule>;
  language: Language;
  request: FastifyRequest;
  reply: FastifyReply;
}

export interface Api {
  /** Serves a call of the contract: checks access, then the input, and wraps the result in `{data}`. */
  serve<Name extends CallName, Rule extends Access>(
    name: Name,
    access: Rule,
    handler: (asked: Asked<Name, Rule>) => Promise<Output<Name>> | Output<Name>,
    options?: RouteShorthandOptions,
  ): void;
  /** For what is not a JSON call: files, pages, webhooks. A route under `/api` must set `config.access`. */
  app: FastifyInstance;
}

/** The request's `lang` field, or else its Accept-Language header. */
export function languageOf(request: FastifyRequest): Language {
  for (const input of [request.body, request.query]) {
    if (typeof input === 'object' && input !== null && 'lang' in input && isLanguage(input.lang)) return input.lang;
  }
  const accepted = /\b(ru|en)\b/i.exec(request.headers['accept-language'] ?? '')?.[1]?.toLowerCase();
  return isLanguage(accepted) ? accepted : DEFAULT_LANGUAGE;
}

const ErrorReply = Type.Object({
  error: Type.Object({
    code: Type.String(),
    message: Type.String(),
    field: Type.Optional(Type.String()),
    details: Type.Optional(Type.Object({}, { additionalProperties: true })),
  }),
});

export function apiOn(app: FastifyInstance): Api {
  return {
    app,
    serve<Name extends CallName, Rule extends Access>(
      name: Name,
      access: Rule,
      handler: (asked: Asked<Name, Rule>) => Promise<Output<Name>> | Output<Name>,
      options: RouteShorthandOptions = {},
    ) {
      const [method = '', path = ''] = name.split(' ');
      const { summary, input, output }: Call = calls[name];
      const isGet = method === 'GET';
      app.route({
        ...options,
        method,
        url: `/api${path}`,
        config: { ...options.config, access },
        schema: {
          summary,
          description: `Access: ${access}`,
          ...(input && { [isGet ? 'querystring' : 'body']: input }),
          response: { 200: Type.Object({ data: output }), '4xx': ErrorReply },
        },
        handler: async (request, reply) => ({
          data: await handler({
            input: (isGet ? request.query : request.body) as Input<Name>,
            caller: request.caller as CallerWith<Rule>,
            language: languageOf(request),
            request,
            reply,
          }),
        }),
      });
    },
  };
}
