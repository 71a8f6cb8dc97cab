import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** An iCal calendar of stays, each given as its arrival and departure day. */
export function calendarOf(...stays: [string, string][]) {
  const events = stays.map((days, index) => {
    const [start, end] = days.map((day) => day.replaceAll('-', ''));
    return `BEGIN:VEVENT\r\nUID:${index}\r\nDTSTART;VALUE=DATE:${start}\r\nDTEND;VALUE=DATE:${end}\r\nEND:VEVENT\r\n`;
  });
  return `BEGIN:VCALENDAR\r\nVERSION:2.0\r\n${events.join('')}END:VCALENDAR\r\n`;
}

/** Plays another channel on loopback. `feeds` holds each path's body, or the status to fail with; 0 hangs up. */
export async function startChannel(feeds: Record<string, string | number>) {
  const server = createServer((request, response) => {
    const feed = feeds[request.url!.slice(1)] ?? 404;
    if (feed === 0) response.destroy();
    else if (typeof feed === 'number') response.writeHead(feed).end();
    else response.end(feed);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => server.close().closeAllConnections();
  return { feeds, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close };
}
