import type { StaffRole } from '@contract/logins';
import { SOCIAL_RETURN_PATH } from '@contract/sign-in';
import { SetupError } from '../../platform/base/setup-error';
import type { Context } from '../../platform/core/context';
import { isRightPassword } from '../../services/identity/passwords';
import { addStaff, findStaff, listStaff } from '../../services/identity/staff';

/** Makes a demo account, and tells of it for as long as its password works. */
async function demoNotice(
  ctx: Context,
  demo: { login: string; password: string } | undefined,
  role: StaffRole,
  kind: string,
): Promise<string[]> {
  if (!demo || !ctx.sandbox) return [];
  const existing = await findStaff(ctx, demo.login);
  if (!existing) await addStaff(ctx, { ...demo, name: demo.login, role });
  const works =
    !existing || (existing.disabled_at === null && (await isRightPassword(demo.password, existing.password_hash)));
  return works ? [`Demo ${kind} account: login ${demo.login}, password ${demo.password}`] : [];
}

async function staffNotices(ctx: Context): Promise<string[]> {
  const { demoStaff, demoHousekeeping } = ctx.hotel.signIn;
  const notices = [
    ...(await demoNotice(ctx, demoStaff, 'admin', 'staff')),
    ...(await demoNotice(ctx, demoHousekeeping, 'housekeeping', 'housekeeping')),
  ];
  return (await listStaff(ctx)).length > 0
    ? notices
    : ['There are no staff accounts yet: "foyer staff add" makes one.'];
}

/** Makes the demo's staff accounts, and says which ways of signing in are hidden. */
export async function prepareSignIn(ctx: Context): Promise<string[]> {
  const { calls, social } = ctx.providers;
  if (social && !ctx.sandbox && !ctx.hotel.publicUrl) {
    throw new SetupError(
      `Social sign-in needs publicUrl in the hotel file: networks return to ${SOCIAL_RETURN_PATH} there.`,
    );
  }
  const notices = await staffNotices(ctx);
  if (!calls) notices.push('Sign-in by call is hidden: SMSRU_API_ID is not set. Guests can use a code from reception.');
  if (!social) notices.push('Social sign-in is hidden: neither VK_CLIENT_ID nor YANDEX_CLIENT_ID is set.');
  else if (!calls) notices.push('Social sign-in is hidden: a new identity needs a call to confirm its phone.');
  return notices;
}
