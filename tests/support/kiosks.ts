import { HEADERS } from '@contract/protocol';
import type { TestHotel } from './hotel';

export async function enrolmentCode(hotel: TestHotel, name = 'Lobby') {
  const { code } = await (await hotel.staff()).call('POST /desk/kiosks/code', { name });
  return code;
}

/** A client that carries a newly enrolled kiosk's token. */
export async function enrolKiosk(hotel: TestHotel, name = 'Lobby') {
  const code = await enrolmentCode(hotel, name);
  const { token } = await hotel.nobody.call('POST /kiosk/enrol', { code, version: '1.0.0' });
  return hotel.nobody.with({ [HEADERS.device]: token });
}
