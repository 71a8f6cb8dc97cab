import { randomUUID } from 'node:crypto';
import { PERMISSIONS } from '@contract/permissions';
import { HEADERS } from '@contract/protocol';
import type { DeclaredRoute } from '../../../server/app/http/app';
import type { Dialect } from '../../../server/platform/db/tables';
import { ANNA } from '../../support/bookings';
import { GuestChat } from '../../support/chat';
import { BORIS, HISTORY_SETTINGS, makeHistory } from '../../support/guest-history';
import { TestHotel } from '../../support/hotel';
import { enrolKiosk } from '../../support/kiosks';
import type { Dice } from '../harness';
import { BAD_TEXTS, type KnownValues, plausible, type Schema, spoiled } from './bad-values';

const HANG_MS = 20_000;
const JSON_TYPE = { 'content-type': 'application/json' };
/** These go last, so that the other routes still find something to work on. */
const DESTRUCTIVE = /erasure|delete|cancel|revoke|guest\/phone/;
const PAGES = ['/media/:path', '/assets/:path', '/:path'].map((url) => ({
  method: 'GET',
  url,
  access: 'public' as const,
  input: undefined,
}));

const KNOWN: KnownValues = {
  date: ['2027-06-12', '2027-06-13', '2027-06-14', '2027-06-20'],
  start: ['2027-06-12', '2027-06-13'],
  finish: ['2027-06-14', '2027-06-15'],
  time: ['15:00', '18:00'],
  phone: [ANNA.phone, BORIS.phone],
  login: [BORIS.phone, 'admin'],
  email: [BORIS.email],
  name: [BORIS.name],
  category: ['double', 'single'],
  tariff: ['standard'],
  id: [1, 2, '1', '2', 'massage', 'borscht', 'taxi', 'standard'],
  door: ['101', '102'],
  doors: ['101', '102'],
  promo: ['SUMMER'],
  total: [1_900_000, 2_000_000, 500_000],
  position: [0],
  inn: ['0000000018'],
};

const wellFormed = (value: unknown) =>
  Buffer.from(typeof value === 'string' ? value : (JSON.stringify(value) ?? '')).toString();
const fieldsOf = (input: unknown) =>
  Object.entries(typeof input === 'object' ? (input ?? {}) : {}).flatMap(([key, value]) =>
    [value]
      .flat()
      .slice(0, 3)
      .map((item) => [key, wellFormed(item)]),
  );

/** Mostly JSON, and now and then a form, a body that cannot be parsed, or one of another type. */
function bodyOf(input: unknown, dice: Dice, prefersForms: boolean): RequestInit {
  const way = dice.below(prefersForms ? 5 : 16);
  if (way === 0) return { body: new URLSearchParams(fieldsOf(input)) };
  if (way === 1) {
    const body = new FormData();
    for (const [key, value] of fieldsOf(input)) body.append(key!, value!);
    if (dice.below(2))
      body.append(dice.pick(['files', 'message']), new File([dice.pick(BAD_TEXTS)], dice.pick(BAD_TEXTS)));
    return { body };
  }
  const json = JSON.stringify(input) ?? '';
  if (way !== 2) return { body: json, headers: JSON_TYPE };
  const types = [
    'application/json',
    'text/plain',
    'multipart/form-data',
    'multipart/form-data; boundary=x',
    'application/x-www-form-urlencoded',
    ';',
  ];
  const bodies = [
    json.slice(0, dice.below(json.length)),
    '['.repeat(20_000) + ']'.repeat(20_000),
    '{"__proto__":{"a":1}}',
    '--x\r\nbroken',
    '%ff=%',
    '',
  ];
  return { body: dice.pick(bodies), headers: { 'content-type': dice.pick(types) } };
}

/** Fresh tokens, since an earlier route may have ended the last ones. */
async function callersFor(hotel: TestHotel, { access, url }: DeclaredRoute) {
  // Guessing at enrolment codes uses up this address's tries, which are limited even in the sandbox.
  await hotel.ctx.db.deleteFrom('rate_counters').execute();
  const visitor = await hotel.visitor();
  const guest = (await hotel.guest(BORIS.phone, BORIS)).with(visitor.headers);
  const admin = await hotel.staff('admin');
  const kiosk = url.includes('/kiosk/') ? (await enrolKiosk(hotel)).with(visitor.headers) : visitor;
  const entitled = PERMISSIONS.includes(access) ? [admin] : access === 'guest' ? [guest] : [guest, guest, admin, kiosk];
  const chatIds = url.includes('/webchat/') ? [(await GuestChat.begin(hotel, hotel.nobody)).id] : [];
  return { callers: [...entitled, ...entitled, ...entitled, ...entitled, ...entitled, visitor], chatIds };
}

/** Sends every route that the server declares requests made from its own schema, most of them spoiled in one place. */
export async function sendBadRequests(database: Dialect, perRoute: number, dice: Dice) {
  const hotel = await TestHotel.open({ database, settings: HISTORY_SETTINGS });
  const failures = new Map<string, string>();
  const statuses: Record<string, number> = {};
  try {
    const { stayed, cancelled, coming } = await makeHistory(hotel);
    const numbers = [coming, coming, stayed, cancelled];
    const routes = [...hotel.server.routes, ...PAGES].sort(
      (a, b) => Number(DESTRUCTIVE.test(a.url)) - Number(DESTRUCTIVE.test(b.url)),
    );
    for (const route of routes) {
      const { callers, chatIds } = await callersFor(hotel, route);
      const schema = (route.input ?? { type: 'object' }) as Schema;
      const takesInput = route.input !== undefined || route.url.includes(':');
      for (let left = takesInput ? perRoute : Math.ceil(perRoute / 5); left > 0; left -= 1) {
        const number = dice.pick(numbers);
        const { version } = await hotel.ctx.db
          .selectFrom('bookings')
          .select('version')
          .where('number', '=', number)
          .executeTakeFirstOrThrow();
        const known = { ...KNOWN, number: [number], number_booking: [number], version: [version], webchat_id: chatIds };
        const sound = plausible(schema, known, dice);
        const input = dice.below(6) === 0 ? sound : spoiled(sound, schema, dice);
        const path = route.url.replace(/:\w+|\*/g, () =>
          dice.pick([encodeURIComponent(wellFormed(dice.pick(BAD_TEXTS))), '%zz', '1', '%00.png']),
        );
        const isRead = route.method === 'GET' || route.method === 'HEAD';
        const query = isRead ? `?${new URLSearchParams(fieldsOf(input)).toString()}` : '';
        const content = isRead ? {} : bodyOf(input, dice, /chat|sandbox/.test(route.url));
        const oddHeader = dice.below(10) === 0 && {
          [dice.pick([...Object.values(HEADERS), 'accept-language', 'range'])]: dice.pick([
            '',
            'ÿ',
            'x'.repeat(500),
            'bytes=9-1',
          ]),
        };
        const status = await fetch(hotel.url + path + query, {
          ...content,
          method: route.method,
          redirect: 'manual',
          signal: AbortSignal.timeout(HANG_MS),
          headers: {
            [HEADERS.idempotency]: randomUUID(),
            ...dice.pick(callers).headers,
            ...(content.headers as object),
            ...oddHeader,
          },
        }).then(
          (response) => response.arrayBuffer().then(() => response.status),
          // The server may refuse an oversized request by closing the connection.
          (error: Error) => (error.name === 'TimeoutError' ? 'hang' : 'closed'),
        );
        const kind = typeof status === 'number' ? `${Math.floor(status / 100)}xx` : status;
        statuses[kind] = (statuses[kind] ?? 0) + 1;
        if (kind === '5xx' || kind === 'hang') {
          const cause = hotel.logLines.findLast((line) => line.includes('"level":50'))?.slice(0, 700);
          failures.set(
            `${route.method} ${route.url}`,
            `${status} for ${path.slice(0, 100)} ${JSON.stringify(input)?.slice(0, 300)}: ${cause}`,
          );
        }
      }
    }
    // Whatever was accepted must not break the work that follows it.
    const logged = hotel.logLines.length;
    await hotel.drain();
    const broken = hotel.logLines.slice(logged).find((line) => line.includes('"err"'));
    if (broken) failures.set('background work', broken);
    return { routes: routes.length, statuses, failures: Object.fromEntries(failures) };
  } finally {
    await hotel.close();
  }
}
