import { randomUUID } from 'node:crypto';
import type { CallName, Input, Output } from '@contract/api/index';
import { HEADERS, type ErrorBody } from '@contract/protocol';

type Headers = Record<string, string>;

/** Someone who calls the API over real HTTP, with their tokens. Replies come in English. */
export class Client {
  constructor(
    private readonly server: { url: string },
    readonly headers: Headers = {},
    readonly userId = 0,
  ) {}

  get token() {
    return this.headers[HEADERS.account]!;
  }

  with(headers: Headers) {
    return new Client(this.server, { ...this.headers, ...headers }, this.userId);
  }

  /** Any request, with any input. Each gets a fresh Idempotency-Key unless `headers` names one. */
  async send(name: string, input?: unknown, headers: Headers = {}) {
    const [method, path] = name.split(' ');
    const query = method === 'GET' && input ? `?${new URLSearchParams(input as Headers).toString()}` : '';
    const hasBody = method !== 'GET' && input !== undefined;
    const response = await fetch(`${this.server.url}/api${path}${query}`, {
      method,
      headers: {
        'accept-language': 'en',
        // A kept connection would be dead after the server restarts.
        connection: 'close',
        [HEADERS.idempotency]: randomUUID(),
        ...(hasBody && { 'content-type': 'application/json' }),
        ...this.headers,
        ...headers,
      },
      ...(hasBody && { body: JSON.stringify(input) }),
    });
    const body = (await response.json()) as { data?: unknown; error?: ErrorBody };
    return { status: response.status, headers: response.headers, ...body };
  }

  /** The reply's data; a refusal fails the test. */
  async call<Name extends CallName>(name: Name, input?: Input<Name>, headers?: Headers) {
    const { status, data, error } = await this.send(name, input, headers);
    if (error) throw new Error(`${name} was refused with ${status} ${error.code}: ${error.message}`);
    return data as Output<Name>;
  }

  /** The status and the error; a success fails the test. */
  async refusal(name: string, input?: unknown, headers?: Headers) {
    const { status, error } = await this.send(name, input, headers);
    if (!error) throw new Error(`${name} was accepted`);
    return { status, ...error };
  }
}
