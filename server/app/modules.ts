import { bookings } from '../domain/bookings/module';
import { folios } from '../domain/folios/module';
import { invoices } from '../domain/invoices/module';
import { keys } from '../domain/keys/module';
import { link } from '../domain/link/module';
import { payments } from '../domain/payments/module';
import { pricing } from '../domain/pricing/module';
import { register } from '../domain/register/module';
import { rooms } from '../domain/rooms/module';
import { stays } from '../domain/stays/module';
import { admin } from '../features/admin/module';
import { alerts } from '../features/alerts/module';
import { arrival } from '../features/arrival/module';
import { channels } from '../features/channels/module';
import { chat } from '../features/chat/module';
import { content } from '../features/content/module';
import { departure } from '../features/departure/module';
import { documents } from '../features/documents/module';
import { firstRun } from '../features/first-run/module';
import { guide } from '../features/guide/module';
import { kiosks } from '../features/kiosks/module';
import { letters } from '../features/letters/module';
import { linkDesk } from '../features/link-desk/module';
import { linkedSales } from '../features/linked-sales/module';
import { mailings } from '../features/mailings/module';
import { orders } from '../features/orders/module';
import { pictures } from '../features/pictures/module';
import { privacy } from '../features/privacy/module';
import { registerDesk } from '../features/register-desk/module';
import { roomCare } from '../features/room-care/module';
import { sandboxBank } from '../features/sandbox-bank/module';
import { sandboxLink } from '../features/sandbox-link/module';
import { settingsForm } from '../features/settings-form/module';
import { signIn } from '../features/sign-in/module';
import { transfer } from '../features/transfer/module';
import type { ServerModule } from '../platform/core/module';
import { audit } from '../services/audit/module';
import { identity } from '../services/identity/module';
import { legal } from '../services/legal/module';
import { mailer } from '../services/mailer/module';
import { points } from '../services/points/module';
import { settings } from '../services/settings/module';
import { texter } from '../services/texter/module';
import { desk } from '../views/desk/module';
import { hotel } from '../views/hotel/module';
import { profile } from '../views/profile/module';
import { reports } from '../views/reports/module';
import { demoArrival } from './demo/arrival';
import { busyHotel } from './demo/busy-hotel';
import { fewBookings } from './demo/few-bookings';
import { health } from './health';
import { housekeeping } from './housekeeping';
import { lanes } from './lanes';
import { soldRooms } from './sold-rooms';
import { storedTimes } from './stored-times';

/** In the order of the layers. `prepare`, and the reactions to an event, run in this order. */
const MODULES: readonly ServerModule[] = [
  // First, so that settings are refused before any module has followed them.
  soldRooms,
  identity,
  audit,
  settings,
  legal,
  mailer,
  texter,
  points,
  rooms,
  pricing,
  folios,
  payments,
  bookings,
  invoices,
  stays,
  register,
  keys,
  link,
  arrival,
  departure,
  registerDesk,
  guide,
  signIn,
  orders,
  letters,
  mailings,
  content,
  chat,
  kiosks,
  alerts,
  channels,
  transfer,
  privacy,
  documents,
  roomCare,
  sandboxBank,
  sandboxLink,
  linkDesk,
  linkedSales,
  pictures,
  firstRun,
  admin,
  settingsForm,
  hotel,
  profile,
  desk,
  reports,
  health,
  housekeeping,
  lanes,
  storedTimes,
  demoArrival,
];

export function listModules({ demoGuests = false }): ServerModule[] {
  return [...MODULES, demoGuests ? busyHotel() : fewBookings];
}
