import type { Generated } from 'kysely';
import type { SandboxSms } from '@contract/api/keys';
import type { Instant } from '@contract/dates';
import type { Basics } from '../../platform/core/context';
import { orNone } from '../../platform/db/batches';
import { flag } from '../../platform/db/tables';
import type { SmsProvider } from './provider';

declare module '../../platform/db/tables' {
  interface Tables {
    sandbox_texts: {
      id: Generated<number>;
      booking_id: number | null;
      phone: string;
      text: string;
      is_secret: Flag;
      sent_at: Instant;
    };
  }
}

/** Older messages are deleted. */
const MAX_LISTED = 50;

export function sandboxSms({ db, now }: Basics): SmsProvider {
  return {
    async send({ to, text, bookingId, isSecret }) {
      const { id } = await db
        .insertInto('sandbox_texts')
        .values({ booking_id: bookingId, phone: to, text, is_secret: flag(isSecret), sent_at: now() })
        .returning('id')
        .executeTakeFirstOrThrow();
      await db
        .deleteFrom('sandbox_texts')
        .where('id', '<=', id - MAX_LISTED)
        .execute();
    },
  };
}

export function listSandboxSms({ db }: Basics, phone: string): Promise<SandboxSms[]> {
  return db
    .selectFrom('sandbox_texts')
    .select(['phone as to', 'text'])
    .$if(phone !== '', (query) => query.where('phone', '=', phone))
    .orderBy('id', 'desc')
    .limit(MAX_LISTED)
    .execute();
}

export async function forgetSandboxSms({ db }: Basics, before: Instant): Promise<void> {
  await db.deleteFrom('sandbox_texts').where('sent_at', '<', before).execute();
}

export async function eraseSandboxSms({ db }: Basics, bookingIds: readonly number[]): Promise<void> {
  await db.deleteFrom('sandbox_texts').where('booking_id', 'in', orNone(bookingIds)).execute();
}
