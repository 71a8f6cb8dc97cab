import { MINUTE_MS } from '@contract/dates';
import { ANNA } from '../../support/bookings';
import { expect, test, visit } from '../../support/browser';
import { sell } from '../../support/desk';

test('the desk shows and replaces a code and changes a key box, and an unanswered kiosk shows whom to ring', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({
    now: '2027-06-10T12:00:00Z',
    settings: { locks: { provider: 'ttlock', keyBoxes: ['103'] }, selfCheckIn: { dutyPhone: '89000000009' } },
  });
  const staff = await hotel.staff();
  await hotel.ctx.db.updateTable('users').set({ language: 'en' }).execute();
  const stay = await sell(staff, { guest: ANNA });
  await visit(page, hotel, `/desk/bookings/${stay.number_booking}`, { as: staff });
  await page.getByRole('link', { name: 'Registration' }).waitFor();
  await stay.act('POST /desk/booking/check-in', { doors: ['101'] });
  const dialog = page.getByRole('dialog');
  const shownCode = async () => {
    await page.getByRole('button', { name: 'Show the code' }).click();
    const code = await dialog.getByText(/^\d+$/).innerText();
    await page.keyboard.press('Escape');
    await dialog.waitFor({ state: 'hidden' });
    return code;
  };
  const first = await shownCode();
  await page.getByRole('button', { name: 'Replace the code' }).click();
  await dialog.getByRole('button', { name: 'Replace the code' }).click();
  await expect(page.getByText('Code issued: room 101')).toHaveCount(2);
  expect(await shownCode()).not.toBe(first);
  await page.getByRole('button', { name: 'Change phone' }).click();
  await dialog.getByLabel('Phone').fill('8 900 555-00-01');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await page.getByText('Goes to +7 (900) 555-00-01').waitFor();

  await stay.act('POST /desk/booking/move', { position: 0, door: '103' });
  await page.getByRole('link', { name: 'Enter the code' }).click();
  await dialog.getByLabel('The key box’s code').fill('0451');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await page.getByText('The code is entered').waitFor();
  await visit(page, hotel, '/sandbox/mail');
  await page.getByRole('listitem').getByText('Key box code: 0451').waitFor();

  await visit(page, hotel, '/check-out', { kiosk: true });
  await page
    .getByRole('button', { name: /Call reception|Help/ })
    .first()
    .click();
  await expect(dialog).toContainText('You can carry on while you wait');
  await dialog.getByRole('button', { name: 'OK' }).click();
  expect(await staff.call('GET /desk/calls')).toMatchObject([{ step: 'check_out', has_draft: false }]);
  hotel.advance(MINUTE_MS);
  await expect(dialog).toContainText('+7 (900) 000-00-09');
});
