import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import Type from 'typebox';
import { type CallName, calls, type Input, type Output } from '@contract/api';
import type { TextFile } from '@contract/api/operations';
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

type FileCall = { [Name in CallName]: Output<Name> extends TextFile ? Name : never }[CallName];

interface StreamedFile {
  filename: string;
  content: AsyncIterable<string>;
}

export interface Api {
  /** Serves a call of the contract: checks access, then the input, and wraps the result in `{data}`. */
  serve<Name extends CallName, Rule extends Access>(
    name: Name,
    access: Rule,
    handler: (asked: Asked<Name, Rule>) => Promise<Output<Name>> | Output<Name>,
    options?: RouteShorthandOptions,
  ): void;
  /** The same, for a text that is too large to hold. A failure half-way cuts the reply short. */
  serveFile<Name extends FileCall, Rule extends Access>(
    name: Name,
    access: Rule,
    handler: (asked: Asked<Name, Rule>) => Promise<StreamedFile>,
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

const REPLIES = new Map(Object.entries<Call>(calls).map(([name, { output }]) => [name, Type.Object({ data: output })]));

/** Nothing is sent before the first piece is there, so a failure until then is refused as usual. */
async function* jsonOf({ filename, content }: StreamedFile): AsyncGenerator<string> {
  let opening = `{"data":{"filename":${JSON.stringify(filename)},"content":"`;
  for await (const piece of content) {
    yield opening + JSON.stringify(piece).slice(1, -1);
    opening = '';
  }
  yield `${opening}"}}`;
}

export function apiOn(app: FastifyInstance): Api {
  function route<Name extends CallName, Rule extends Access>(
    name: Name,
    access: Rule,
    answer: (asked: Asked<Name, Rule>) => Promise<unknown>,
    options: RouteShorthandOptions = {},
  ): void {
    const [method = '', path = ''] = name.split(' ');
    const { summary, input }: Call = calls[name];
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
        response: { 200: REPLIES.get(name), '4xx': ErrorReply },
      },
      handler: (request, reply) =>
        answer({
          input: (isGet ? request.query : request.body) as Input<Name>,
          caller: request.caller as CallerWith<Rule>,
          language: languageOf(request),
          request,
          reply,
        }),
    });
  }

  return {
    app,
    serve: (name, access, handler, options) =>
      route(name, access, async (asked) => ({ data: await handler(asked) }), options),
    serveFile: (name, access, handler) =>
      route(name, access, async (asked) => {
        const body = Readable.from(jsonOf(await handler(asked)), { objectMode: false });
        // Once the reply has begun, the error handler no longer hears of a failure.
        body.on('error', (error) => {
          if (asked.reply.raw.headersSent) asked.request.log.error({ err: error, call: name }, 'A file was cut short');
        });
        return asked.reply.type('application/json; charset=utf-8').send(body);
      }),
  };
}
