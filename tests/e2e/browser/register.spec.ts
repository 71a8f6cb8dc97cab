import { HEADERS } from '@contract/protocol';
import { doubleTap, expect, loseReply, press, test } from '../../support/browser';
import { sell } from '../../support/desk';
import { openDesk } from '../../support/desk-screens';
import { enrolKiosk } from '../../support/kiosks';
import { askWithoutProof, CITIZEN, FOREIGNER, registrationPage } from '../../support/register';
import { checkIn } from '../../support/stays';

test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

test('the duty phone confirms a guest, corrects their registration and marks them as reported', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {}, now: '2027-06-10T12:00:00Z' });
  const [staff, kiosk] = [await hotel.staff(), (await enrolKiosk(hotel)).with({ [HEADERS.mode]: 'kiosk' })];
  const { number_booking } = await sell(staff);
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  await openDesk(page, hotel, '/desk/requests');
  await expect(page.getByText('Nobody is waiting')).toBeVisible();

  const guest = await askWithoutProof(hotel, kiosk, number_booking, [CITIZEN]);
  await expect(page.getByText('Confirming gives them the room')).toBeVisible();
  await expect(page.getByText(CITIZEN.document_number)).toBeVisible();
  await guest.call('POST /arrival/person', { number_booking, position: 0, place: 1, person: FOREIGNER });
  await press(button('Show it as it is now'));
  await expect(page.getByText(FOREIGNER.document_number)).toBeVisible();
  await loseReply(page, '/desk/requests/confirm');
  await doubleTap(button('Confirm'));
  await expect(page.getByText('Nobody is waiting')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await guest.call('POST /arrival/view', { number_booking })).rooms[0]).toMatchObject({ access: 'proven' });

  await checkIn(hotel, number_booking);
  await page.goto(`${hotel.url}/desk/register`);
  await press(button('Mark: Arrival, Mustermann Erik'));
  await expect(page.getByRole('link', { name: /Mustermann/ })).toHaveCount(0);
  await press(button('Undo'));
  await press(page.getByRole('link', { name: /Mustermann/ }));

  const erik = page.getByRole('article', { name: 'Mustermann Erik' });
  await press(erik.getByRole('button', { name: 'Edit' }));
  await page.getByRole('dialog').getByLabel('Place of birth').fill('Musterstadt');
  await registrationPage(staff, number_booking).add({ ...FOREIGNER, name: 'Max', document_number: '000111222' });
  await press(button('Save'));
  await expect(page.getByText('while you were typing')).toBeVisible();
  await press(button('Save'));
  await expect(erik).toContainText('Musterstadt');
  await expect(page.getByRole('article')).toHaveCount(3);
});
