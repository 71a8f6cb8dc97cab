import { addDays, type Day, DAY_MS, type Instant, isDay, MINUTE_MS, wallClock } from '@contract/dates';
import { hashOf } from '../../platform/base/secrets';
import type { PmsListing } from './provider';
import { field, localMinute, neededList, textAt, unreadable, utcAt } from './travelline-fields';
import { type Call, isProblem, type Query, type Request } from './travelline-http';

const PAGE_SIZE = '100';
const SUMMARIES_PAGE_SIZE = '1000';
const MAX_REPEATS = 2;
/** A change can be saved a little later than it is stamped. */
const OVERLAP_MS = 2 * MINUTE_MS;
/** A search covers at most 365 days. */
const LONGEST_SEARCH_DAYS = 360;
/** The stretches of days from today in which stays are looked for, nearest first. */
const STRETCHES = [
  [-2, 2],
  [2, 30],
  [30, 390],
  [390, 750],
] as const;
const HISTORY_DAYS = 750;
const LONGEST_STAY_DAYS = 100;
const RECENT_DAYS = 30;

/** How far a list has been paged. `seen` holds a hash of each page so far, to detect pages that repeat. */
interface Paging {
  token: string;
  seen: string[];
}

/** A last page may leave out a list that is empty. */
function itemsOn(body: unknown, name: string): unknown[] {
  return field(body, name) === undefined && field(body, 'hasNextPage') === false ? [] : neededList(body, name);
}

/** The next page, or `end` after the last one, or `circle` if the pages have begun to repeat. */
function turnPage(body: unknown, items: unknown[], paging: Paging | null): Paging | 'end' | 'circle' {
  const token = textAt(body, 'nextPageToken') || textAt(body, 'pageToken');
  if (!(field(body, 'hasNextPage') ?? (token && items.length > 0))) return 'end';
  const seen = [...(paging?.seen ?? []), hashOf(JSON.stringify(items)).slice(0, 8)];
  return !token || seen.length - new Set(seen).size > MAX_REPEATS ? 'circle' : { token, seen };
}

/** The token overrides the rest of a query, but the schema requires some of it all the same. */
const pageQuery = (query: Query | undefined, paging: Paging | null): Query => ({
  ...query,
  maxPageSize: PAGE_SIZE,
  ...(paging && { pageToken: paging.token }),
});

/** Every page of a short list of the PMS API. */
export async function readAll(call: Call, request: Request, name: string): Promise<unknown[]> {
  const all: unknown[] = [];
  for (let paging: Paging | null = null; ;) {
    const { body } = await call({ ...request, query: pageQuery(request.query, paging) });
    const items = itemsOn(body, name);
    all.push(...items);
    const next = turnPage(body, items, paging);
    if (next === 'circle') throw unreadable(`pages of ${name}`);
    if (next === 'end') return all;
    paging = next;
  }
}

/** A number begins with the day of arrival, as it was first booked. */
function arrivalIn(number: string): Day | null {
  const day = number.replace(/^(\d{4})(\d{2})(\d{2})-.*/, '$1-$2-$3');
  return isDay(day) ? day : null;
}

type Search = { from: Day; to: Day } | { state: 'Active' | 'Cancelled' };

/** A round asks what has changed, and once a day for all coming stays too. */
interface Round {
  began: Instant;
  searches: Search[];
  paging: Paging | null;
  isSweep: boolean;
  isPartial: boolean;
}

interface SearchCursor {
  /** Every change before it has been listed. */
  since: Instant;
  sweptAt: Instant;
  round?: Round;
}

function beginRound({ sweptAt }: SearchCursor, now: Instant, today: Day): Round {
  const isSweep = Math.abs(now - sweptAt) >= DAY_MS;
  const stretches = STRETCHES.map(([from, to]) => ({ from: addDays(today, from), to: addDays(today, to) }));
  const searches: Search[] = [...(isSweep ? stretches : []), { state: 'Active' }, { state: 'Cancelled' }];
  return { began: now, searches, paging: null, isSweep, isPartial: false };
}

function searchQuery(search: Search, since: Instant, now: Instant, timezone: string): Query {
  if ('from' in search)
    return {
      state: 'Active',
      startAffectPeriodDateTime: `${search.from}T00:00`,
      endAffectPeriodDateTime: `${search.to}T00:00`,
    };
  const start = Math.max(Math.min(since, now) - OVERLAP_MS, now - LONGEST_SEARCH_DAYS * DAY_MS);
  return {
    state: search.state,
    startModifyDateTime: localMinute(start, timezone),
    endModifyDateTime: localMinute(now + DAY_MS, timezone),
  };
}

/** One page from the PMS API, which has searches and no feed of changes. */
export async function searchReservations(
  call: Call,
  stored: string | null,
  now: Instant,
  timezone: string,
): Promise<PmsListing> {
  const cursor = stored ? (JSON.parse(stored) as SearchCursor) : { since: now, sweptAt: 0 };
  const round = cursor.round ?? beginRound(cursor, now, wallClock(now, timezone).day);
  const [search = { state: 'Active' }, ...later] = round.searches;
  const ask = (paging: Paging | null): ReturnType<Call> =>
    call({
      api: 'pms',
      path: ['reservations', 'search'],
      query: pageQuery(searchQuery(search, cursor.since, now, timezone), paging),
      urgency: 'soon',
    });
  const { body, sentAt } = await ask(round.paging).catch((error: unknown) => {
    // A page's token may not outlive an outage.
    if (round.paging && isProblem(error, 'refused', 'missing')) return ask(null);
    throw error;
  });
  const items = itemsOn(body, 'reservations');
  const numbers = items.map((item) => textAt(item, 'number'));
  const found = [...new Set(numbers)].filter(Boolean).map((number) => {
    const arrival = arrivalIn(number);
    if ('state' in search) return { number, arrival, isChanged: true };
    return { number, arrival: arrival && arrival <= search.to ? arrival : search.from, isChanged: false };
  });

  const next = turnPage(body, items, round.paging);
  const paging = typeof next === 'string' ? null : next;
  const searches = paging ? round.searches : later;
  const isPartial = round.isPartial || next === 'circle' || numbers.includes('');
  // If this machine's clock is ahead of TravelLine's, its own time would skip changes.
  const began = Math.min(round.began, sentAt ?? Infinity);
  const { since, sweptAt } = { ...cursor, since: Math.min(cursor.since, began) };
  const after: SearchCursor =
    searches.length > 0
      ? { since, sweptAt, round: { ...round, began, searches, paging, isPartial } }
      : isPartial
        ? { since, sweptAt }
        : { since: began, sweptAt: round.isSweep ? now : sweptAt };
  const hasMore = searches.length > 0;
  return { found, cursor: JSON.stringify(after), hasMore, isPartial: isPartial && !hasMore };
}

interface FeedCursor {
  token: string;
  /** The newest stamp seen. Should the token be lost, the feed begins again a little before it. */
  newest: Instant;
  /** When the first reading began. Set until that reading ends: a booking with an earlier stamp is not a change. */
  began?: Instant;
  /** Hashes of the tokens since the feed was last read to its end, to detect pages that repeat. */
  seen: string[];
}

/**
 * Decides whether a booking from before the first reading is worth a call to read it. The feed lists no dates, so the
 * arrival is guessed from its number.
 */
function fromHistory(summary: unknown, number: string, today: Day): PmsListing['found'] {
  if (textAt(summary, 'status') === 'Cancelled') return [];
  const arrival = arrivalIn(number);
  if (!arrival || arrival >= addDays(today, -RECENT_DAYS)) return [{ number, arrival, isChanged: false }];
  const created = textAt(summary, 'createdDateTime');
  const isAsBooked = created !== '' && created === textAt(summary, 'modifiedDateTime');
  if (isAsBooked && arrival < addDays(today, -LONGEST_STAY_DAYS)) return [];
  // It is most likely over, so it is read last.
  return [{ number, arrival: addDays(today, HISTORY_DAYS), isChanged: false }];
}

/** One page from the read API, whose last token goes on to later changes. */
export async function followSummaries(
  call: Call,
  stored: string | null,
  now: Instant,
  today: Day,
): Promise<PmsListing> {
  const cursor: FeedCursor = stored
    ? (JSON.parse(stored) as FeedCursor)
    : { token: '', newest: now - HISTORY_DAYS * DAY_MS, began: now, seen: [] };
  const lastModification = `${new Date(cursor.newest - 2 * DAY_MS).toISOString().slice(0, 19)}Z`;
  const ask = (continueToken: string): ReturnType<Call> =>
    call({
      api: 'read',
      path: ['bookings'],
      query: { count: SUMMARIES_PAGE_SIZE, ...(continueToken ? { continueToken } : { lastModification }) },
      quota: 'summaries',
      urgency: 'now',
    });
  const { body } = await ask(cursor.token).catch((error: unknown) => {
    if (cursor.token && isProblem(error, 'refused')) return ask('');
    throw error;
  });
  const summaries = neededList(body, 'bookingSummaries');
  const stampOf = (summary: unknown): Instant | null =>
    utcAt(summary, 'modifiedDateTime') ?? utcAt(summary, 'createdDateTime');
  const found = summaries.flatMap((summary) => {
    const number = textAt(summary, 'number');
    // Fail rather than skip it: once the cursor has moved on, this booking would never be listed again.
    if (!number) throw unreadable('number');
    const isOld = cursor.began !== undefined && (stampOf(summary) ?? 0) < cursor.began;
    return isOld ? fromHistory(summary, number, today) : { number, arrival: arrivalIn(number), isChanged: true };
  });

  const token = textAt(body, 'continueToken') || cursor.token;
  const seen = [...cursor.seen, hashOf(token).slice(0, 8)];
  const isUnfinished = Boolean(field(body, 'hasMoreData') ?? summaries.length > 0);
  const isPartial = isUnfinished && seen.length - new Set(seen).size > MAX_REPEATS;
  const hasMore = isUnfinished && !isPartial;
  const after: FeedCursor = {
    token,
    newest: Math.max(cursor.newest, ...summaries.map((summary) => Math.min(stampOf(summary) ?? 0, now))),
    began: isUnfinished ? cursor.began : undefined,
    seen: hasMore ? seen : [],
  };
  return { found, cursor: JSON.stringify(after), hasMore, isPartial };
}
