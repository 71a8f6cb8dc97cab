import { expect, test } from 'vitest';
import { HEADERS } from '@contract/protocol';
import { onBothDatabases } from '../support/api';

onBothDatabases('staff at the desk', (open) => {
  test('an admin adds, changes, disables and enables an account, and each change of access ends its tokens', async () => {
    const hotel = await open();
    const admin = await hotel.staff('admin');
    const signIn = async (password: string) => {
      const { token } = await hotel.nobody.call('POST /login/loginauth', { login: 'vera', password, lang: 'en' });
      return hotel.nobody.with({ [HEADERS.account]: token });
    };
    const vera = { login: ' Vera ', name: 'Вера', role: 'reception', password: 'first-password' } as const;
    expect(await admin.call('POST /desk/staff/add', vera)).toMatchObject([
      { is_me: true },
      { login: 'vera', role: 'reception' },
    ]);
    expect(await admin.refusal('POST /desk/staff/add', vera)).toMatchObject({ code: 'login_taken', field: 'login' });
    expect(await admin.refusal('POST /desk/staff/add', { ...vera, login: '79001112233' })).toMatchObject({
      field: 'login',
    });
    expect(await admin.refusal('POST /desk/staff/add', { ...vera, password: 'short' })).toMatchObject({
      field: 'password',
    });

    let signedIn = await signIn('first-password');
    expect(await signedIn.refusal('GET /desk/staff')).toMatchObject({ status: 403 });
    await admin.call('POST /desk/staff/password', { login: 'vera', password: 'second-password' });
    expect(await signedIn.refusal('GET /user/info')).toMatchObject({ status: 401 });

    signedIn = await signIn('second-password');
    await admin.call('POST /desk/staff/change', { login: 'vera', name: 'Вера П.', role: 'housekeeping' });
    expect(await signedIn.refusal('GET /user/info')).toMatchObject({ status: 401 });

    await admin.call('POST /desk/staff/access', { login: 'vera', is_disabled: true });
    await expect(signIn('second-password')).rejects.toThrow('refused');
    await admin.call('POST /desk/staff/access', { login: 'vera', is_disabled: false });
    await signIn('second-password');

    await admin.call('POST /desk/staff/password', { login: 'admin', password: 'my-own-password' });
    expect(await admin.call('GET /desk/staff')).toMatchObject([
      {},
      { name: 'Вера П.', role: 'housekeeping', is_disabled: false },
    ]);
  });

  test('the last admin stays, even when two disable each other at once', async () => {
    const hotel = await open();
    const irina = await hotel.staff('admin', 'irina');
    expect(await irina.refusal('POST /desk/staff/access', { login: 'irina', is_disabled: true })).toMatchObject({
      code: 'last_admin',
    });
    expect(
      await irina.refusal('POST /desk/staff/change', { login: 'irina', name: 'Ирина', role: 'reception' }),
    ).toMatchObject({ code: 'last_admin' });

    const oleg = await hotel.staff('admin', 'oleg');
    const replies = await Promise.all([
      irina.send('POST /desk/staff/access', { login: 'oleg', is_disabled: true }),
      oleg.send('POST /desk/staff/access', { login: 'irina', is_disabled: true }),
    ]);
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
  });
});
