import { MINUTE_MS } from '@contract/dates';
import type { Context } from '../../platform/core/context';
import type { ServerModule } from '../../platform/core/module';
import { mailKey, sendKey, textKey } from './messages';
import { planAllKeys, planKeys } from './plan';
import { serveKeys } from './routes';
import { failIfOverdue } from './states';
import { loadCodes } from './stored';
import { syncKeys } from './sync';
import './tables';

function offersCodes({ hotel: { locks }, providers }: Context): boolean {
  return locks !== undefined && (providers.locks !== null || locks.provider === 'key-box' || locks.keyBoxes.length > 0);
}

export const keys: ServerModule = {
  routes: serveKeys,
  reactions: {
    // A check-in, a check-out, a move, new dates or times, and the undoing of each all come through here.
    'booking.relodged': (tx, { bookingId }) => (tx.hotel.locks ? planKeys(tx, bookingId) : Promise.resolve()),
    async 'stay.contact_given'(tx, { booking, stay }) {
      const code = (await loadCodes(tx, { stayId: stay.id })).find(({ status }) => status === 'ready');
      if (code) await sendKey(tx, booking, code);
    },
  },
  tasks: { 'key.sync': syncKeys, 'key.overdue': failIfOverdue, 'text.key': textKey, 'mail.key': mailKey },
  jobs: [
    {
      name: 'plan-door-codes',
      everyMs: 10 * MINUTE_MS,
      duty: { ru: 'Проверка кодов дверей', en: 'Checking door codes' },
      run: planAllKeys,
      followsSettings: true,
    },
  ],
  features: (ctx) => (offersCodes(ctx) ? ['door-codes'] : []),
  async prepare(ctx) {
    await planAllKeys(ctx);
    return ctx.hotel.locks?.provider === 'ttlock' && !ctx.providers.locks
      ? ['Doors with locks get no codes: TTLOCK_CLIENT_ID is not set. Reception hands over their keys.']
      : [];
  },
};
