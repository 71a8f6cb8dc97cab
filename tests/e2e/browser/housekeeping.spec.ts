import type { Page } from '@playwright/test';
import { doubleTap, expect, loseReply, test, visit } from '../../support/browser';
import { openDesk } from '../../support/desk-screens';
import { bringToChangeover, EIGHT_DOORS } from '../../support/housekeeping';
import { accessFaults, layoutFaults } from '../../support/page-checks';
import { VIEWPORTS } from '../../support/screens';
import { hireStaff } from '../../support/sign-in';
import { checkOut } from '../../support/stays';

test.use({ viewport: VIEWPORTS.phone });

const button = (scope: Pick<Page, 'getByRole'>, name: string) => scope.getByRole('button', { name, exact: true });

test('housekeeping cleans in order of arrival and reports faults, which reception deals with', async ({
  page,
  browser,
  openHotel,
}) => {
  const hotel = await openHotel(EIGHT_DOORS);
  const lingering = await bringToChangeover(hotel);
  const { login, password } = await hireStaff(hotel, 'vera', 'housekeeping');
  const refused: string[] = [];
  page.on('response', (reply) => reply.status() === 403 && refused.push(reply.url()));
  const doorsIn = (name: string) => page.getByRole('region', { name }).getByRole('heading', { level: 3 });
  const card = (door: string) => page.getByRole('listitem', { name: `Room ${door}` });
  const dialog = page.getByRole('dialog');

  await visit(page, hotel, '/login');
  await button(page, 'Staff sign-in').tap();
  await page.getByLabel('Login').fill(login);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await button(page, 'Sign in').tap();
  await expect(page).toHaveURL(/\/desk\/rooms$/);
  await expect(doorsIn('To clean')).toHaveText(['103', '102', '101']);
  await expect(card('103')).toContainText('Early check-in at 13:00');
  await expect(card('104')).toContainText('Late check-out until 16:00');

  await doubleTap(button(card('103'), 'Mark clean'));
  await expect(doorsIn('Ready')).toHaveText(['103']);
  await expect(doorsIn('To clean')).toHaveText(['102', '101']);
  expect([...(await layoutFaults(page, 44)), ...(await accessFaults(page))]).toEqual([]);
  await button(page, 'Undo').tap();
  await expect(doorsIn('To clean')).toHaveText(['103', '102', '101']);
  await button(card('102'), 'Mark clean').tap();
  await expect(card('102')).toContainText('Cleaned at 11:00');

  await button(card('101'), 'Report a fault').tap();
  await dialog.getByLabel('What is wrong').fill('No hot water');
  await loseReply(page, '/desk/faults');
  await button(dialog, 'Report').tap();
  await expect(dialog).toHaveCount(0);
  await button(page, 'Room 108').tap();
  await button(dialog, 'Report a fault').tap();
  await dialog.getByLabel('What is wrong').fill('A bulb is out');
  await button(dialog, 'Report').tap();
  await expect(dialog).toHaveCount(0);

  await page.goto(`${hotel.url}/desk/bookings/${lingering}`);
  await expect(page).toHaveURL(/\/desk\/rooms$/);
  await expect(card('101')).toContainText('No hot water');
  await checkOut(hotel, lingering);
  await expect(doorsIn('To clean')).toHaveText(['103', '101', '104']);
  await expect(page.locator('body')).not.toContainText(/Примерова|₽/);

  const desk = await openDesk(await browser.newPage({ viewport: VIEWPORTS.landscape }), hotel, '/desk/attention');
  const faults = desk.panel('Faults in rooms').getByRole('listitem');
  await expect(faults).toHaveText([/101No hot watervera/, /108A bulb is out/]);
  await expect(desk.menu('Needs attention 2')).toBeVisible();
  await button(faults.last(), 'Fixed').click();
  await desk.confirm('Fixed');
  await desk.menu('Housekeeping').click();
  await expect(desk.title).toHaveText('Housekeeping');
  await desk.click('Take out of service');
  await expect(desk.dialog.getByLabel('Reason')).toHaveValue('No hot water');
  await desk.confirm('Take out of service');
  await expect(faults).toHaveCount(0);
  await expect(card('101')).toContainText('Out of service');
  await expect(card('101')).not.toContainText('No hot water');
  await desk.menu(/^Today/).click();
  await expect(desk.panel('Arrivals').getByRole('link').filter({ hasText: 'Room not clean' })).toHaveText([/^103/]);
  await expect(desk.panel('Arrivals').getByRole('link')).toHaveCount(2);
  expect(refused).toEqual([]);
});
