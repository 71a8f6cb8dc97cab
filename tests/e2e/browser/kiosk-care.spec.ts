import { generateKeyPairSync } from 'node:crypto';
import type { CommandOutcome } from '@contract/api/kiosk-care';
import { expect, test, visit } from '../../support/browser';
import { enrolKiosk } from '../../support/kiosks';
import { accessFaults } from '../../support/page-checks';

test('the desk gives a kiosk commands, follows each to its end, and replaces the machine', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  const [desk, kiosk] = [await hotel.staff(), await enrolKiosk(hotel, 'Terrace')];
  await hotel.ctx.db.updateTable('users').set({ language: 'en' }).execute();
  await visit(page, hotel, '/desk/kiosks', { as: desk });
  const dialog = page.getByRole('dialog');
  const button = (name: string) => page.getByRole('main').getByRole('button', { name, exact: true });
  const confirm = (name: string) => dialog.getByRole('button', { name }).click();
  async function choose(name: string) {
    await button('More').click();
    await page.getByRole('menuitem', { name }).click();
  }
  await page.getByText('does not support a restart').waitFor();
  await expect(button('Restart')).toBeDisabled();

  const { publicKey } = generateKeyPairSync('rsa', { modulusLength: 1024 });
  const public_key = publicKey.export({ type: 'spki', format: 'pem' }).toString();
  async function beat(in_use: boolean, outcomes: CommandOutcome[] = []) {
    const care = { public_key, is_paying: false, outcomes };
    return (await kiosk.call('POST /kiosk/heartbeat', { version: '1.2.3', in_use, care })).care!.commands;
  }
  const latest = page.getByRole('list', { name: 'Commands' }).getByRole('listitem').first();
  await beat(true);
  await button('Restart').click();
  await confirm('Restart');
  await expect(latest).toContainText('Waiting for the guest to finish');
  await button('Withdraw').click();
  await expect(latest).toContainText('Withdrawn');

  await choose('Take out of service');
  await dialog.getByLabel('In English').fill('Back at {noon}');
  await confirm('Take out of service');
  await button('Do not wait').waitFor();
  await button('Do not wait').click();
  await confirm('Do not wait');
  await expect(latest).toContainText('in a few seconds');
  await beat(false, [{ id: (await beat(true))[0]!.id, problem: null }]);
  await expect(page.getByRole('main')).toContainText(/Out of service.*Back at \{noon\}.*Put back in service/);

  await choose('Set a new PIN');
  await dialog.getByLabel('New PIN').fill('7391');
  await dialog.getByLabel('Repeat the PIN').fill('7391');
  await confirm('Set a new PIN');
  await expect(latest).toContainText('New PIN');
  await beat(false, [{ id: (await beat(false))[0]!.id, problem: 'cannot_save' }]);
  await expect(latest).toContainText('cannot write to its disk');
  await expect(button('More')).toBeFocused();
  expect(await accessFaults(page)).toEqual([]);

  await choose('Log');
  await confirm('Fetch from the kiosk');
  await dialog.getByText('in a few seconds').waitFor();
  const lines = [{ time: hotel.now(), event: 'page-gone', details: '{"reason":"crashed"}' }];
  await kiosk.call('POST /kiosk/log', { command_id: (await beat(false))[0]!.id, lines });
  await expect(dialog).toContainText('page-gone {"reason":"crashed"}');
  await page.keyboard.press('Escape');

  await choose('Replace the machine');
  await confirm('Get a code');
  const code = await dialog.getByText(/^\d{4} \d{4}$/).innerText();
  hotel.advance(1);
  await hotel.nobody.call('POST /kiosk/enrol', { code, version: '2.0.0' });
  await expect(dialog).toContainText('“Terrace” is now on the new machine');
});
