import { verifyBackup } from '../../../server/platform/db/backup/format';
import { expect, test } from '../../support/browser';
import { openDesk } from '../../support/desk-screens';
import { accessFaults, layoutFaults } from '../../support/page-checks';
import { VIEWPORTS } from '../../support/screens';
import { LocalTtlock } from '../../support/ttlock';

test.use({ viewport: VIEWPORTS.phone });

test('on a phone, an admin connects a provider, hires a receptionist and downloads a backup', async ({
  page,
  openHotel,
}) => {
  const cloud = await LocalTtlock.open([{ lockId: 1, lockAlias: '101', hasGateway: 1 }]);
  const hotel = await openHotel({ sandbox: false, settings: {} });
  cloud.now = hotel.now;
  const desk = await openDesk(page, hotel, '/desk/settings/providers', 'admin');
  const faults = async () => [...(await layoutFaults(page, 44)), ...(await accessFaults(page))];

  const locks = desk.panel('Door locks');
  await locks.getByRole('button', { name: 'Connect' }).tap();
  await desk.press('Use another API address');
  await desk.fill('API address', cloud.env.TTLOCK_URL!);
  await desk.fill('Client ID', cloud.env.TTLOCK_CLIENT_ID!);
  await desk.fill('Client secret', cloud.env.TTLOCK_CLIENT_SECRET!);
  await desk.fill('Login', cloud.env.TTLOCK_USERNAME!);
  await desk.press('Test and save');
  await expect(desk.dialog.getByLabel('Password')).toHaveAttribute('aria-invalid', 'true');
  await desk.fill('Password', 'mistyped');
  await desk.press('Test and save');
  await expect(desk.dialog).toContainText('The provider refused these keys');
  await desk.fill('Password', cloud.env.TTLOCK_PASSWORD!);
  await desk.confirm('Test and save');
  await expect(locks).toContainText('Locks found: 1');
  expect(await faults()).toEqual([]);
  cloud.close();

  await page.goto(`${hotel.url}/desk/settings/staff`);
  await desk.click('Disable access');
  await desk.press('Disable access');
  await expect(page.getByText('This is the only manager')).toBeVisible();
  await desk.press('Back');
  await desk.click('Add a member of staff');
  await desk.fill('Name', '<b>Vera</b>');
  await desk.fill('Login', 'Vera');
  const password = await desk.dialog.getByLabel('Password').inputValue();
  await desk.confirm('Add');
  await expect(desk.main).toContainText('<b>Vera</b> vera · Reception');
  expect(await faults()).toEqual([]);
  expect(await hotel.nobody.call('POST /login/loginauth', { login: 'vera', password, lang: 'en' })).toHaveProperty(
    'token',
  );

  await page.goto(`${hotel.url}/desk/settings/backup`);
  const [download] = await Promise.all([page.waitForEvent('download'), desk.click('Download a backup')]);
  expect(download.suggestedFilename()).toBe('foyer-2027-06-01.jsonl.gz');
  expect((await verifyBackup(await download.path())).counts.users).toBe(2);
  await expect(desk.main).toContainText('Last downloaded');
  await page.setViewportSize(VIEWPORTS.landscape);
  await page.goto(`${hotel.url}/desk/settings/providers`);
  await expect(locks).toContainText('Change');
});
