import { expect, test } from 'vitest';
import { MINUTE_MS } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import type { SocialNetwork } from '@contract/sign-in';
import { onBothDatabases, openHotel, type OpenHotel } from '../support/api';
import { ANNA } from '../support/bookings';
import type { Client } from '../support/client';
import { enrolKiosk } from '../support/kiosks';
import { signInByCall } from '../support/sign-in';
import { localNetworks, localSmsRu, type Answer } from '../support/sign-in-providers';

const FAILED = { status: 401, code: 'social_failed' };

async function openLive(open: OpenHotel) {
  const networks = await localNetworks();
  const env = { ...(await localSmsRu()).env, ...networks.env };
  const hotel = await open({ sandbox: false, env, settings: { publicUrl: 'https://portal.example.com' } });
  const approve = async (client: Client, network: SocialNetwork) =>
    networks.approve((await client.call('POST /socialauth/start', { network, redirect: '/spa/index' })).url);
  const signIn = async (client: Client, network: SocialNetwork) =>
    client.call('POST /socialauth/auth', await approve(client, network));
  const confirm = async (client: Client, social_link: string, code?: string) => {
    if (!code) await client.call('POST /login/signup', { login: ANNA.phone });
    await client.call('POST /login/loginauth', { login: ANNA.phone, password: code ?? '1435', social_link });
  };
  return { hotel, networks, approve, signIn, confirm };
}

onBothDatabases('social sign-in', (open) => {
  test('VK ID and Yandex ID join the one account of a phone, each after a call', async () => {
    const { hotel, signIn, confirm } = await openLive(open);
    const anna = await hotel.guest();
    const visitor = await hotel.visitor();
    expect((await visitor.call('GET /hotel')).features).toEqual(
      expect.arrayContaining(['sign-in-vk', 'sign-in-yandex']),
    );
    const suggestions = {
      vk: { name: 'Анна', surname: 'Примерова', email: '', phone: ANNA.phone },
      yandex: { name: 'Анна', surname: '', email: ANNA.email, phone: '' },
    };
    // Both networks know her as 77, and VK names her phone: neither opens the account by itself.
    for (const network of ['vk', 'yandex'] as const) {
      const first = await signIn(visitor, network);
      expect(first).toMatchObject({ token: null, suggested: suggestions[network], redirect: '/spa/index' });
      await confirm(visitor, first.social_link!);
      const { token, social_link } = await signIn(await hotel.visitor(), network);
      const { id } = await hotel.nobody.with({ [HEADERS.account]: token! }).call('GET /user/info');
      expect([id, social_link]).toEqual([anna.userId, null]);
    }
  });

  test('a state works once, for 10 minutes, and only in the visit that asked for it', async () => {
    const { hotel, approve } = await openLive(open);
    const visitor = await hotel.visitor();
    const back = await approve(visitor, 'yandex');
    for (const stranger of [hotel.nobody, await hotel.visitor()]) {
      expect(await stranger.refusal('POST /socialauth/auth', back)).toMatchObject(FAILED);
    }
    await visitor.call('POST /socialauth/auth', back);
    const again = { ...(await approve(visitor, 'yandex')), state: back.state };
    expect(await visitor.refusal('POST /socialauth/auth', again, { 'accept-language': 'ru' })).toMatchObject({
      message: 'Вход не выполнен! Повторите попытку',
    });
    const late = await approve(visitor, 'yandex');
    hotel.advance(10 * MINUTE_MS);
    expect(await visitor.refusal('POST /socialauth/auth', late)).toMatchObject(FAILED);
  });
});

test("an identity is not joined from another visit, late, or by reception's code", async () => {
  const { hotel, signIn, confirm } = await openLive(openHotel);
  const visitor = await hotel.visitor();
  const link = (await signIn(visitor, 'vk')).social_link!;
  await confirm(await hotel.visitor(), link);
  const { code } = await (await hotel.staff()).call('POST /desk/sign-in-code', { phone: ANNA.phone });
  await confirm(visitor, link, code);
  hotel.advance(10 * MINUTE_MS);
  await confirm(visitor, link);
  expect((await signIn(visitor, 'vk')).token).toBeNull();
});

test('Yandex ID signs a guest in with whichever rights the hotel registered, even none', async () => {
  const { hotel, networks, signIn, confirm } = await openLive(openHotel);
  networks.broken.set('/info', [200, { id: '77', login: 'example', client_id: 'yandex-app' }]);
  const visitor = await hotel.visitor();
  const first = await signIn(visitor, 'yandex');
  await confirm(visitor, first.social_link!);
  expect((await signIn(await hotel.visitor(), 'yandex')).token).toEqual(expect.any(String));
});

test('whatever goes wrong at a network, the guest gets the one plain message', async () => {
  const { hotel, networks, approve } = await openLive(openHotel);
  const visitor = await hotel.visitor();
  const page = new URL((await visitor.call('POST /socialauth/start', { network: 'yandex' })).url);
  expect(Object.fromEntries(page.searchParams)).toMatchObject({
    response_type: 'code',
    redirect_uri: 'https://portal.example.com/auth-redirect',
    code_challenge_method: 'S256',
    force_confirm: 'yes',
  });
  const failures: [SocialNetwork, string, Answer][] = [
    ['vk', '/oauth2/auth', [200, { error: 'invalid_request' }]],
    ['vk', '/oauth2/auth', [200, { access_token: 'vk-access', state: 'another' }]],
    ['vk', '/oauth2/user_info', 'hang up'],
    ['yandex', '/token', [400, { error: 'bad_verification_code' }]],
    ['yandex', '/token', [502, '<html>']],
    ['yandex', '/info', [401, '']],
    ['yandex', '/info', [200, {}]],
  ];
  for (const [network, path, answer] of failures) {
    networks.broken.set(path, answer);
    expect(await visitor.refusal('POST /socialauth/auth', await approve(visitor, network))).toMatchObject(FAILED);
    networks.broken.clear();
  }
  const swapped = { ...(await approve(visitor, 'vk')), code: (await approve(visitor, 'vk')).code };
  expect(await visitor.refusal('POST /socialauth/auth', swapped)).toMatchObject(FAILED);
  expect(await visitor.refusal('POST /socialauth/start', { network: 'sandbox' })).toMatchObject({ status: 400 });
  expect(hotel.logLines.join('')).not.toMatch(/vk-access|yandex-access|yandex-secret/);
});

test('an address begins only so many sign-ins, and is offered the phone instead', async () => {
  const { hotel, approve } = await openLive(openHotel);
  const [visitor, kiosk] = [await hotel.visitor(), await enrolKiosk(hotel)];
  for (let begun = 0; begun < 60; begun += 1) await visitor.call('POST /socialauth/start', { network: 'vk' });
  expect(await (await hotel.visitor()).refusal('POST /socialauth/start', { network: 'vk' })).toMatchObject({
    status: 429,
    message: 'Too many attempts. Try again after 12:10. You can sign in with your phone now',
  });
  await approve(visitor.with(kiosk.headers), 'vk');
  hotel.advance(10 * MINUTE_MS);
  await approve(visitor, 'vk');
});

test('half-made settings stop the start', async () => {
  await expect(openHotel({ sandbox: false, env: { YANDEX_CLIENT_ID: 'app' } })).rejects.toThrow(/YANDEX_CLIENT_SECRET/);
  await expect(openHotel({ sandbox: false, env: { VK_CLIENT_ID: 'app' } })).rejects.toThrow(/publicUrl/);
});

test('the demo network works end to end, and says that it is a demo', async () => {
  const visitor = await (await openHotel()).visitor();
  const signIn = async () => {
    const { url } = await visitor.call('POST /socialauth/start', { network: 'sandbox' });
    const page = await (await fetch(url)).text();
    expect(page).toContain('<mark>Demo</mark>');
    const [, code = '', state = ''] = /code=([^&]+)&amp;state=([^"]+)/.exec(page)!;
    return visitor.call('POST /socialauth/auth', { code, state });
  };
  const { social_link, suggested } = await signIn();
  await signInByCall(visitor, suggested.phone, { social_link: social_link! });
  expect((await signIn()).token).toEqual(expect.any(String));
});
