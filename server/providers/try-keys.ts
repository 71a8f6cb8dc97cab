import type { KeyCheck, ProviderId } from '@contract/providers';
import type { Basics } from '../platform/core/context';
import { createCallProvider } from './calls';
import { createLockProvider } from './locks';
import { LockError } from './locks/provider';
import { createMailProvider } from './mail';
import { createPaymentProvider } from './payments';
import { createPmsProvider } from './pms';
import { PmsError } from './pms/provider';

const BY_SIGNING_IN: KeyCheck = {
  outcome: 'untried',
  notes: [
    {
      ru: 'Эти ключи проверяются только входом: попробуйте войти как гость',
      en: 'Only a sign-in can try these keys: sign in as a guest',
    },
  ],
};

async function tryLocks(basics: Basics): Promise<KeyCheck | undefined> {
  // The keys are tried even before the hotel has chosen these locks.
  const locks = { provider: 'ttlock' as const, doors: [], keyBoxes: [], ordinary: [] };
  const found = await createLockProvider({ ...basics, hotel: { ...basics.hotel, locks } })?.locks([]);
  return (
    found && {
      outcome: 'works',
      notes: [{ ru: `Найдено замков: ${found.length}`, en: `Locks found: ${found.length}` }],
    }
  );
}

async function tryLinkedSystem(basics: Basics): Promise<KeyCheck | undefined> {
  const access = await createPmsProvider(basics)?.check();
  const onlyReads = {
    ru: 'Доступно только чтение броней. Заселение, выезд и оплату придётся повторять в TravelLine вручную',
    en: 'Bookings can only be read. Check-ins, check-outs and payments will have to be repeated in TravelLine by hand',
  };
  return access && { outcome: 'works', notes: access === 'read' ? [onlyReads] : [] };
}

const TRIES: Record<ProviderId, (basics: Basics) => Promise<KeyCheck | undefined>> = {
  payments: async (basics) => createPaymentProvider(basics)?.check?.(),
  calls: async (basics) => createCallProvider(basics)?.check?.(),
  mail: async (basics) => createMailProvider(basics)?.check?.(),
  locks: tryLocks,
  vk: async ({ env }) => (env.VK_CLIENT_ID ? BY_SIGNING_IN : undefined),
  yandex: async ({ env }) => (env.YANDEX_CLIENT_ID ? BY_SIGNING_IN : undefined),
  travelline: tryLinkedSystem,
};

function isRefusal(error: unknown): boolean {
  if (error instanceof LockError) return error.problem === 'account';
  return error instanceof PmsError && ['keys', 'forbidden', 'missing'].includes(error.problem);
}

/** Asks a provider whether the keys in `basics.env` work. Undefined if there are none. It never quotes a reply. */
export function tryKeys(basics: Basics, id: ProviderId): Promise<KeyCheck | undefined> {
  return TRIES[id](basics).catch((error: unknown) => ({ outcome: isRefusal(error) ? 'refused' : 'away', notes: [] }));
}
