import type { Input, Output } from '@contract/api';
import { DAY_MS, type Instant } from '@contract/dates';
import { SETUP_PATH } from '@contract/first-run';
import type { Language } from '@contract/language';
import { CLOCK } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import { hashOf, newToken } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import { readMeta, takeMeta, writeMeta } from '../../platform/db/meta';
import type { Caller } from '../../platform/http/caller';
import { forbidden } from '../../platform/http/access';
import { recordAction } from '../../services/audit/record';
import { startSession } from '../../services/identity/sessions';
import { addStaff, findStaff, hasAdmin, requireLogin, resetStaff } from '../../services/identity/staff';
import { adoptLanguage } from '../../services/identity/users';

const LINKS = 'first-run-links';
const LINK_LIFE_MS = DAY_MS;

interface Link {
  hash: string;
  expiresAt: Instant;
}

/** Each process prints its own. Asks the database about the hotel, since another process may have just saved it. */
async function workingLinks({ db, now }: Context): Promise<Link[]> {
  if (await db.selectFrom('hotel_revisions').select('revision').limit(1).executeTakeFirst()) return [];
  const links = JSON.parse((await readMeta(db, LINKS)) ?? '[]') as Link[];
  return links.filter(({ expiresAt }) => expiresAt > now());
}

async function works(ctx: Context, token: string): Promise<boolean> {
  return (await workingLinks(ctx)).some(({ hash }) => hash === hashOf(token));
}

/** The lines to print at a start with no hotel. The token is in the fragment, which reaches no proxy's log. */
export async function offerLink(ctx: Context, addresses: readonly string[]): Promise<string[]> {
  const token = newToken();
  await transact(ctx, CLOCK, async (tx) => {
    await tx.lock(LINKS);
    const link = { hash: hashOf(token), expiresAt: tx.now() + LINK_LIFE_MS };
    await writeMeta(tx.db, LINKS, JSON.stringify([...(await workingLinks(tx)), link]));
  });
  return [
    '',
    'Отель ещё не настроен. Откройте ссылку в браузере: она сработает один раз, в течение суток.',
    'The hotel is not set up yet. Open this link in a browser: it works once, within a day.',
    '',
    ...addresses.map((address) => `  ${address}${SETUP_PATH}#${token}`),
    '',
  ];
}

export async function checkLink(ctx: Context, token: string | undefined): Promise<Output<'POST /setup/link'>> {
  return { works: token !== undefined && (await works(ctx, token)), has_admin: await hasAdmin(ctx) };
}

function linkSpent(): Refusal {
  return new Refusal(410, 'link_spent', {
    ru: 'Ссылка уже использована или устарела. Войдите со своим логином или перезапустите сервер: он покажет новую',
    en: 'This link has been used or has expired. Sign in with your login, or restart the server for a new one',
  });
}

/**
 * Spends every link, and gives the admin's token. Whoever can read a later start's link runs the server, so a login
 * that exists gets the new password: one that is forgotten before the hotel opens strands nobody.
 */
export async function admitFirstAdmin(
  ctx: Context,
  caller: Caller,
  { token, name, password, login: typed }: Input<'POST /setup/admin'>,
  language: Language,
): Promise<string> {
  if (caller.atKiosk) throw forbidden();
  const login = requireLogin(typed);
  return transact(ctx, caller.actor, async (tx) => {
    await tx.lock(LINKS);
    if (!(await works(tx, token))) throw linkSpent();
    await takeMeta(tx.db, LINKS);
    const isNew = await addStaff(tx, { login, name: name.trim(), role: 'admin', password });
    if (!isNew) await resetStaff(tx, login, password, 'admin');
    const admin = await findStaff(tx, login);
    if (!admin) throw forbidden();
    const asAdmin = tx.actingAs({ ...tx.actor, kind: 'staff', accountId: admin.id, role: 'admin' });
    await recordAction(asAdmin, isNew ? 'staff.added' : 'staff.password_set', { login });
    await adoptLanguage(tx, admin.id, language);
    return startSession(tx, admin.id, 'admin');
  });
}
