import { isLoopback } from '@contract/loopback';
import { SetupError } from '../../platform/base/setup-error';
import type { Basics } from '../../platform/core/context';
import { pretendPms } from './pretend';
import { isSoldByPretend } from './pretend-books';
import type { PmsProvider } from './provider';
import { travelline } from './travelline';

const VARIABLES = ['TRAVELLINE_CLIENT_ID', 'TRAVELLINE_CLIENT_SECRET', 'TRAVELLINE_PROPERTY_ID'];

/** A sandbox may write only to a mock on this machine, never to the real TravelLine. */
const isStandIn = (url: string): boolean => URL.canParse(url) && isLoopback(new URL(url).hostname);

export function createPmsProvider(basics: Basics): PmsProvider | null {
  const { env, sandbox, hotel } = basics;
  const missing = VARIABLES.filter((name) => !env[name]);
  if (missing.length === VARIABLES.length)
    return sandbox && hotel.categories.some(isSoldByPretend) ? pretendPms(basics) : null;
  if (missing.length > 0) throw new SetupError(`TravelLine is set up in part. Set ${missing.join(', ')} too`);
  const [clientId = '', clientSecret = '', propertyId = ''] = VARIABLES.map((name) => env[name]);
  const url = (env.TRAVELLINE_URL || 'https://partner.tlintegration.com').replace(/\/+$/, '');
  return travelline(basics, { url, clientId, clientSecret, propertyId }, !sandbox || isStandIn(url));
}
