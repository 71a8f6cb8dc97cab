import type { SandboxMail } from '@contract/api/mail';
import type { Basics } from '../../platform/core/context';
import { fromJson, toJson } from '../../platform/db/tables';
import type { MailProvider } from './provider';

const MAX_LISTED = 50;

export function sandboxMail({ db, now }: Basics): MailProvider {
  return {
    async send(message) {
      await db
        .insertInto('sandbox_mail')
        .values({ recipient: message.to.toLowerCase(), message: toJson(message), sent_at: now() })
        .execute();
    },
  };
}

export async function listSandboxMail({ db }: Basics, to = ''): Promise<SandboxMail[]> {
  const rows = await db
    .selectFrom('sandbox_mail')
    .selectAll()
    .$if(to !== '', (query) => query.where('recipient', '=', to.toLowerCase()))
    .orderBy('id', 'desc')
    .limit(MAX_LISTED)
    .execute();
  return rows.map(({ id, message, sent_at }) => {
    const sent = fromJson(message);
    return { ...sent, id, sent_at, booking_link: /\S+\/noregprofile\?link=\S+/.exec(sent.text)?.[0] ?? null };
  });
}
