import type { Generated } from 'kysely';
import type { Instant } from '@contract/dates';
import type { Language } from '@contract/language';
import type { Context } from '../../platform/core/context';
import type { Tables } from '../../platform/db/tables';
import { legalText } from './legal';

declare module '../../platform/db/tables' {
  interface Tables {
    /** `subject` is `booking:7` or `user:3`. */
    consents: {
      id: Generated<number>;
      subject: string;
      kind: 'personal_data' | 'marketing';
      text_version: string;
      given_at: Instant;
    };
  }
}

/** Records when a box was ticked, and which version of the privacy policy stood beside it. */
export async function recordConsent(
  ctx: Context,
  subject: string,
  kind: Tables['consents']['kind'],
  language: Language,
): Promise<void> {
  const { version } = legalText(ctx, 'privacy', language);
  await ctx.db
    .insertInto('consents')
    .values({ subject, kind, text_version: `${language}-${version}`, given_at: ctx.now() })
    .execute();
}
