import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export type FeedEvent = [start: string, finish: string, properties?: Record<string, string>];

/** An iCal calendar of events, each given as its arrival and departure day. */
export function calendarOf(...stays: FeedEvent[]) {
  const events = stays.map(([start, finish, properties], index) => {
    const [from, to] = [start, finish].map((day) => day.replaceAll('-', ''));
    const all = { UID: index, 'DTSTART;VALUE=DATE': from, 'DTEND;VALUE=DATE': to, ...properties };
    const lines = Object.entries(all).map(([name, value]) => `${name}:${value}\r\n`);
    return `BEGIN:VEVENT\r\n${lines.join('')}END:VEVENT\r\n`;
  });
  return `BEGIN:VCALENDAR\r\nVERSION:2.0\r\n${events.join('')}END:VCALENDAR\r\n`;
}

type Feed = string | number | (() => Promise<string>);

/** Plays another channel on loopback. `feeds` holds each path's body, or the status to fail with; 0 hangs up, and a function answers when it likes. */
export async function startChannel(feeds: Record<string, Feed>) {
  const server = createServer((request, response) => {
    const feed = feeds[request.url!.slice(1)] ?? 404;
    if (feed === 0) response.destroy();
    else if (typeof feed === 'number') response.writeHead(feed).end();
    else if (typeof feed === 'function') void feed().then((body) => response.end(body));
    else response.end(feed);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => server.close().closeAllConnections();
  return { feeds, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close };
}
