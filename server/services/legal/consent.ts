import type { Generated } from 'kysely';
import type { Instant } from '@contract/dates';
import type { Language } from '@contract/language';
import type { Context } from '../../platform/core/context';
import type { Tables } from '../../platform/db/tables';
import { textVersion } from './legal';

declare module '../../platform/db/tables' {
  interface Tables {
    /** `subject` is `booking:7` or `user:3`. */
    consents: {
      id: Generated<number>;
      subject: string;
      kind: 'personal_data' | 'marketing';
      /** One that names no document is older than the consents' own texts, and is the privacy policy's. */
      text_version: string;
      given_at: Instant;
    };
  }
}

const DOCUMENTS = { personal_data: 'personalData', marketing: 'marketing' } as const;

/** Records when a box was ticked, and which version of that consent's own text stood beside it. */
export async function recordConsent(
  ctx: Context,
  subject: string,
  kind: Tables['consents']['kind'],
  language: Language,
): Promise<void> {
  await ctx.db
    .insertInto('consents')
    .values({ subject, kind, text_version: textVersion(ctx, DOCUMENTS[kind], language), given_at: ctx.now() })
    .execute();
}
