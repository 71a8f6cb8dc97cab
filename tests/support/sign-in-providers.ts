import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

type Fields = Record<string, string>;
/** A status and a body, or 'hang up' to drop the connection. */
export type Answer = [status: number, body: unknown] | 'hang up';

async function serve(answer: (path: string, fields: Fields, request: IncomingMessage) => Answer) {
  const respond = async (request: IncomingMessage, response: ServerResponse) => {
    const url = new URL(request.url!, 'http://localhost');
    const fields = Object.fromEntries([...url.searchParams, ...new URLSearchParams(await text(request))]);
    const reply = answer(url.pathname, fields, request);
    if (reply === 'hang up') return void request.socket.destroy();
    response.writeHead(reply[0]).end(typeof reply[1] === 'string' ? reply[1] : JSON.stringify(reply[1]));
  };
  const server = createServer((request, response) => void respond(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** sms.ru's call API. It gives `answers` in turn, and then calls from a number that ends in 1435. */
export async function localSmsRu() {
  const requests: Fields[] = [];
  const answers: Answer[] = [];
  const url = await serve((path, fields) => {
    if (path === '/my/balance')
      return [
        200,
        fields.api_id === 'test-api-id'
          ? { status: 'OK', status_code: 100, balance: 4122.56 }
          : { status: 'ERROR', status_code: 200 },
      ];
    if (path !== '/code/call') return [404, 'Not found'];
    requests.push(fields);
    return answers.shift() ?? calledFrom('1435');
  });
  return { requests, answers, env: { SMSRU_API_ID: 'test-api-id', SMSRU_URL: url } };
}

/** sms.ru's message API. It gives `answers` in turn, and then accepts every message. */
export async function localSmsGateway() {
  const requests: Fields[] = [];
  const answers: Answer[] = [];
  const url = await serve((path, fields) => {
    if (path !== '/sms/send') return [404, 'Not found'];
    requests.push(fields);
    const sms = { [fields.to!]: { status: 'OK', status_code: 100, sms_id: '000000-10000000' } };
    return answers.shift() ?? [200, { status: 'OK', status_code: 100, sms, balance: 4122.56 }];
  });
  return { requests, answers, env: { SMSRU_API_ID: 'test-api-id', SMSRU_URL: url } };
}

export function calledFrom(code: string | number): Answer {
  return [200, { status: 'OK', code, call_id: '000000-10000000', cost: 0.4, balance: 4122.56 }];
}

/** The hotel registered its app without the phone, and Yandex gives no code to a request for more. */
const YANDEX_RIGHTS = ['login:info', 'login:email'];

/** VK ID and Yandex ID. Each checks the client, the PKCE proof, and that a code is used once. */
export async function localNetworks() {
  const asked = new Map<string, Fields>();
  const broken = new Map<string, Answer>();
  const takeCode = (fields: Fields) => {
    const request = asked.get(fields.code!);
    asked.delete(fields.code!);
    const proof = createHash('sha256').update(fields.code_verifier!).digest('base64url');
    const isSound = /^[\w-]{43,128}$/.test(fields.code_verifier!) && fields.grant_type === 'authorization_code';
    return isSound && request?.code_challenge === proof && request.client_id === fields.client_id ? request : null;
  };
  const url = await serve((path, fields, request) => {
    const failure = broken.get(path);
    if (failure) return failure;
    if (path === '/oauth2/auth') {
      const start = takeCode(fields);
      if (!start || fields.device_id !== 'device-1' || fields.redirect_uri !== start.redirect_uri)
        return [200, { error: 'invalid_request', error_description: 'code is invalid' }];
      return [200, { access_token: 'vk-access', user_id: 77, state: fields.state }];
    }
    if (path === '/oauth2/user_info' && fields.access_token === 'vk-access' && fields.client_id === 'vk-app')
      return [200, { user: { user_id: '77', first_name: 'Анна ♥', last_name: 'Примерова', phone: '79001112233' } }];
    if (path === '/token') {
      return takeCode(fields) && fields.client_secret === 'yandex-secret'
        ? [200, { access_token: 'yandex-access', token_type: 'bearer' }]
        : [400, { error: 'invalid_grant' }];
    }
    if (path === '/info' && request.headers.authorization === 'OAuth yandex-access')
      return [200, { id: '77', first_name: 'Анна', default_email: 'anna@example.com', birthday: '0000-12-23' }];
    return [401, ''];
  });
  return {
    broken,
    env: {
      VK_CLIENT_ID: 'vk-app',
      VK_URL: url,
      YANDEX_CLIENT_ID: 'yandex-app',
      YANDEX_CLIENT_SECRET: 'yandex-secret',
      YANDEX_OAUTH_URL: url,
      YANDEX_LOGIN_URL: url,
    },
    /** The guest agrees on the network's page, and comes back with these. */
    approve(page: string) {
      const request = Object.fromEntries(new URL(page).searchParams);
      const code = randomUUID();
      const rights = `${request.scope ?? ''} ${request.optional_scope ?? ''}`.split(' ').filter(Boolean);
      const isRefused = request.client_id === 'yandex-app' && rights.some((right) => !YANDEX_RIGHTS.includes(right));
      if (!isRefused) asked.set(code, request);
      return { code, state: request.state!, device_id: 'device-1' };
    },
  };
}
