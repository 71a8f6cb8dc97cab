import { expect, test } from 'vitest';
import { openHotel } from '../support/api';
import { breakingChanges } from '../support/openapi';
import { releaseJson, RELEASES } from '../support/releases';

test.each(RELEASES)(
  'every call and field of release %s is still there, and nothing new is required',
  async (version) => {
    const hotel = await openHotel();
    const today = await (await fetch(`${hotel.url}/api/openapi.json`)).json();
    expect(breakingChanges(releaseJson(version, 'openapi'), today)).toEqual([]);
  },
);

test('the comparison notices a lost call, a lost field and a newly required one', () => {
  const [old, now] = [releaseJson('0.1.0', 'openapi'), releaseJson('0.1.0', 'openapi')];
  const cancel = now.paths['/api/booking/cancelbooking'].post;
  const body = cancel.requestBody.content['application/json'].schema;
  delete now.paths['/api/health'];
  delete cancel.responses['200'].content['application/json'].schema.properties.data.properties.rooms.items.properties
    .total;
  delete body.properties.room;
  body.required.push('version');
  now.paths['/api/desk/search'].get.parameters.push({ name: 'page', required: true, schema: {} });
  expect(breakingChanges(old, now).sort()).toEqual([
    'GET /api/desk/search query.page is newly required',
    'GET /api/health is gone',
    'POST /api/booking/cancelbooking body.room is no longer taken',
    'POST /api/booking/cancelbooking body.version is newly required',
    'POST /api/booking/cancelbooking reply.data.rooms[].total is no longer given',
  ]);
});
