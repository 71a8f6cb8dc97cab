import { calls as contract } from '@contract/api';
import { addDays } from '@contract/dates';
import { inTurns, reportRatio, rounded } from '../figures';
import { timeOf } from '../load';
import { categoryId, personOf, SOLD_DAYS_AHEAD, TODAY } from './hotel';
import type { LargeSite } from './site';

const [IN_PROPORTION, PAGED] = [10, 2];
const PAGE = { limit: 50 };
/** A call takes as many turns as fit into this, within the bounds below. */
const TIME_FOR_A_CALL_MS = 1000;
const [FEWEST_ROUNDS, MOST_ROUNDS] = [3, 15];

/** Some of the hotel's bookings, for the calls that need one. A command takes another each time. */
function samplesOf({ installation }: LargeSite) {
  return installation.read(async (db) => {
    const stays = db
      .selectFrom('room_stays as stay')
      .innerJoin('bookings', 'bookings.id', 'booking_id')
      .select(['number as number_booking', 'version', 'door'])
      .orderBy('stay.id');
    const occupied = db.selectFrom('room_stays').select('door').where('status', '=', 'checked_in');
    const due = stays.where('stay.status', '=', 'confirmed').where('stay.start', '=', TODAY);
    return {
      arriving: await due.where('door', 'not in', occupied).execute(),
      doorless: await due.where('door', 'is', null).execute(),
      stale: await stays.where('stay.status', '=', 'confirmed').limit(1).executeTakeFirstOrThrow(),
      staying: await stays.where('stay.status', '=', 'checked_in').where('stay.finish', '>', TODAY).execute(),
      leaving: await stays.where('stay.status', '=', 'checked_in').where('stay.finish', '=', TODAY).execute(),
    };
  });
}

type Samples = Awaited<ReturnType<typeof samplesOf>>;

interface DeskCall {
  name: string;
  /** Tells it from the same call with another input. */
  about?: string;
  input?: object | ((samples: Samples) => object);
  most?: number;
  /** Its work is done once it has run. */
  isOnce?: boolean;
}

const ofBooking = ({ doorless }: Samples) => ({ number_booking: doorless[0]!.number_booking });
const fromToday = (nights: number) => ({ start: TODAY, finish: addDays(TODAY, nights) });
const { surname } = personOf(42);
const aWeek = { from: addDays(TODAY, -7), to: addDays(TODAY, -1) };
const ofBill = (samples: Samples) => ({ ...ofBooking(samples), kind: 'bill' });
const ofNextGuest = ({ staying }: Samples) => {
  const { number_booking, version } = staying.pop()!;
  return { number_booking, version };
};

const CALLS: DeskCall[] = [
  { name: 'GET /desk/today', about: 'a page', input: PAGE, most: PAGED },
  { name: 'GET /desk/arrivals' },
  { name: 'GET /desk/requests' },
  { name: 'GET /desk/alerts', most: PAGED },
  { name: 'GET /desk/attention' },
  { name: 'GET /desk/money/alerts' },
  { name: 'GET /desk/channels' },
  { name: 'GET /desk/checklist' },
  { name: 'GET /desk/search', about: 'a surname', input: { q: surname } },
  { name: 'GET /desk/search', about: 'two letters', input: { q: surname.slice(0, 2) } },
  { name: 'GET /desk/search', about: 'a phone', input: { q: '+79100000420' } },
  { name: 'GET /desk/search', about: 'a number', input: (samples) => ({ q: ofBooking(samples).number_booking }) },
  { name: 'GET /desk/booking', input: ofBooking },
  { name: 'GET /desk/booking/doors', input: ofBooking },
  { name: 'GET /desk/booking/proposed-doors', input: ofBooking },
  { name: 'GET /desk/registration', input: ofBooking },
  { name: 'GET /desk/documents', input: ofBooking },
  { name: 'GET /desk/documents/paper', input: ofBill },
  { name: 'GET /desk/documents/pdf', input: ofBill },
  { name: 'GET /desk/keys/booking', input: ofBooking },
  { name: 'GET /desk/booking/no-show', input: ({ stale }) => ({ number_booking: stale.number_booking }) },
  { name: 'GET /desk/bill/price-list' },
  { name: 'GET /desk/guest', input: { user_id: 42 } },
  { name: 'GET /desk/chart', input: { ...fromToday(14), feeds: true } },
  { name: 'GET /desk/sale/rooms', input: fromToday(2) },
  { name: 'GET /desk/sale/sites' },
  { name: 'GET /desk/housekeeping' },
  { name: 'GET /desk/keys' },
  { name: 'GET /desk/register' },
  { name: 'GET /desk/register/xlsx' },
  { name: 'GET /desk/faults' },
  { name: 'GET /desk/feed-stays' },
  { name: 'GET /desk/calls' },
  { name: 'GET /desk/kiosks' },
  { name: 'GET /desk/orders/stoplist' },
  { name: 'GET /desk/orders/times', input: { kind: 'food' } },
  { name: 'GET /desk/orders', about: 'a page', input: PAGE, most: PAGED },
  { name: 'GET /desk/orders/count' },
  { name: 'GET /desk/chat/list', about: 'open', most: PAGED },
  { name: 'GET /desk/chat/list', about: 'closed', input: { closed: true }, most: PAGED },
  { name: 'GET /desk/chat/list', about: 'a search', input: { search: surname } },
  { name: 'GET /desk/chat/unread' },
  { name: 'GET /desk/chat/thread', input: { id: 42 } },
  { name: 'GET /desk/log', most: PAGED },
  { name: 'GET /desk/feedback' },
  { name: 'GET /desk/takings', input: { day: addDays(TODAY, -1) } },
  { name: 'GET /desk/report', about: 'a week', input: aWeek },
  { name: 'GET /desk/report/xlsx', about: 'a week', input: aWeek },
  { name: 'GET /desk/report/debts' },
  { name: 'GET /desk/report/breakfasts' },
  { name: 'GET /desk/staff' },
  { name: 'GET /desk/settings' },
  { name: 'GET /desk/settings/history' },
  { name: 'GET /desk/providers' },
  { name: 'GET /desk/backup/last' },
  { name: 'GET /desk/mail/audience' },
  {
    name: 'POST /desk/sale/quote',
    input: {
      start: addDays(TODAY, SOLD_DAYS_AHEAD),
      finish: addDays(TODAY, SOLD_DAYS_AHEAD + 2),
      rooms: [{ category: categoryId(0), tariff: 'standard', adults: 2 }],
    },
  },
  { name: 'POST /desk/booking/revise-quote', input: ofBooking },
  { name: 'POST /desk/erasure/preview', input: { user_id: 42 } },
  { name: 'POST /desk/booking/note', input: (samples) => ({ ...ofBooking(samples), text: 'Пробная заметка' }) },
  {
    name: 'POST /desk/bill/charge',
    input: (samples) => ({ ...ofNextGuest(samples), title: 'Стирка', amount: 50_000, reason: 'Проба' }),
  },
  {
    name: 'POST /desk/bill/payment',
    input: (samples) => ({ ...ofNextGuest(samples), amount: 50_000, method: 'cash' }),
  },
  { name: 'POST /desk/rooms/state', input: { category: categoryId(0), door: '1001', dirty: false } },
  {
    name: 'POST /desk/booking/check-in',
    input({ arriving }) {
      const { door, ...booking } = arriving.pop()!;
      return { ...booking, doors: [door] };
    },
  },
  { name: 'POST /desk/booking/check-out', input: ({ leaving }) => ({ ...leaving.pop(), allow_unpaid: true }) },
  { name: 'POST /desk/rooms/assign-arrivals', input: { day: TODAY }, isOnce: true },
];

/** As a program written before the paging asks. Their replies hold every stale arrival, so they count for no peak. */
const UNPAGED_CALLS: DeskCall[] = [{ name: 'GET /desk/today' }, { name: 'GET /desk/orders' }];

function timing(site: LargeSite, samples: Samples, { name, input }: DeskCall) {
  const [method = '', path] = name.split(' ');
  return () => {
    const given = typeof input === 'function' ? (input as (from: Samples) => object)(samples) : input;
    const query = method === 'GET' ? `?${new URLSearchParams(given as Record<string, string>).toString()}` : '';
    const body = method === 'GET' ? undefined : given;
    return timeOf(site.server.url, { method, path: `/api${path}${query}`, body, headers: site.staff() });
  };
}

async function measure(sites: LargeSite[], calls: DeskCall[]) {
  const samples = await Promise.all(sites.map(samplesOf));
  for (const call of calls) {
    const contenders = sites.map((site, at) => timing(site, samples[at]!, call));
    const first = await inTurns(1, ...contenders);
    const rounds = Math.max(FEWEST_ROUNDS, Math.min(MOST_ROUNDS, Math.floor(TIME_FOR_A_CALL_MS / first[0]!)));
    const times = call.isOnce ? first : await inTurns(rounds, ...contenders);
    const what = [call.name, call.about].filter(Boolean).join(', ');
    if (sites.length > 1) reportRatio(what, times, 'ms', call.most ?? IN_PROPORTION);
    else console.log(`        ${what}: ${rounded(times[0]!)} ms`);
  }
}

/** The large hotel and its tenth take turns. One hotel alone has only its times. */
export async function measureDesk(sites: LargeSite[]) {
  await measure(sites, CALLS);
  for (const site of sites) await site.settle();
  const untimed = Object.keys(contract).filter(
    (name) => / \/desk\//.test(name) && !CALLS.some((call) => call.name === name),
  );
  const reads = untimed.filter((name) => name.startsWith('GET'));
  console.log(`        Not timed here: ${reads.join(', ')}, and ${untimed.length - reads.length} commands`);
}
export const measureUnpagedDesk = (sites: LargeSite[]) => measure(sites, UNPAGED_CALLS);
