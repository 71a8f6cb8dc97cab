import type { Generated } from 'kysely';
import type { SandboxMail } from '@contract/api/mail';
import type { Instant } from '@contract/dates';
import type { Basics } from '../../platform/core/context';
import { flag, fromJson, type Json, toJson } from '../../platform/db/tables';
import type { MailProvider, Message } from './provider';

declare module '../../platform/db/tables' {
  interface Tables {
    sandbox_mail: {
      id: Generated<number>;
      recipient: string;
      message: Json<Message>;
      is_secret: Generated<Flag>;
      sent_at: Instant;
    };
  }
}

/** Older letters are deleted. */
const MAX_LISTED = 50;

export function sandboxMail({ db, now }: Basics): MailProvider {
  return {
    async send(message) {
      const { id } = await db
        .insertInto('sandbox_mail')
        .values({
          recipient: message.to.toLowerCase(),
          message: toJson(message),
          is_secret: flag(message.isSecret ?? false),
          sent_at: now(),
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      await db
        .deleteFrom('sandbox_mail')
        .where('id', '<=', id - MAX_LISTED)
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
    // A mail program would show attached pictures in the text.
    const html = sent.attachments.reduce(
      (page, { cid, contentType, content }) =>
        cid ? page.replace(`cid:${cid}`, `data:${contentType};base64,${content}`) : page,
      sent.html,
    );
    const attachments = sent.attachments.filter(({ cid }) => !cid);
    return {
      ...sent,
      html,
      attachments,
      id,
      sent_at,
      booking_link: /\S+\/(noregprofile|check-in)\?link=\S+/.exec(sent.text)?.[0] ?? null,
    };
  });
}

export async function forgetSandboxMail({ db }: Basics, before: Instant): Promise<void> {
  await db.deleteFrom('sandbox_mail').where('sent_at', '<', before).execute();
}

export async function eraseSandboxMail({ db }: Basics, recipients: readonly string[]): Promise<void> {
  await db.deleteFrom('sandbox_mail').where('recipient', 'in', recipients).execute();
}
