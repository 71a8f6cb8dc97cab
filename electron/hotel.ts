import { isDeepStrictEqual } from 'node:util';
import type { AppSettings } from '@contract/api/kiosks';
import { HOTEL_SCHEMA } from './device';
import type { Host } from './host';
import { matches } from './schema';
import { callServer } from './server-calls';

/** Keeps what the server says of the hotel. True if the page must load again, since its CSP names other servers. */
export function rememberHotel({ device }: Host, hotel: AppSettings): boolean {
  if (!matches(HOTEL_SCHEMA, hotel)) return false;
  const originsBefore = device.settings.hotel?.origins ?? [];
  device.update({ hotel });
  return !isDeepStrictEqual(originsBefore, hotel.origins);
}

export async function isServerThere(serverUrl: string): Promise<boolean> {
  const reply = await callServer(serverUrl, 'GET /app/settings', undefined);
  return 'data' in reply && matches(HOTEL_SCHEMA, reply.data);
}

export async function refreshHotel(host: Host, serverUrl: string): Promise<boolean> {
  const reply = await callServer(serverUrl, 'GET /app/settings', undefined);
  return 'data' in reply && rememberHotel(host, reply.data);
}
