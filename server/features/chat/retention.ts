import { DAY_MS } from '@contract/dates';
import { CLOCK } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import type { GuestData } from '../../platform/core/guest-data';
import { transact } from '../../platform/core/transaction';
import { deleteChat } from './conversation';
import { liveKeys } from './keys';
import { listMessages } from './messages';
import { presentMessage, presentPerson } from './present';

/** Deletes chats past `keepDays`, and those with the robot alone that nobody can open any more. */
export async function forgetOldChats(ctx: Context): Promise<void> {
  const old = await ctx.db
    .selectFrom('chats')
    .select('id')
    .where(({ or, and, eb }) =>
      or([
        eb('updated_at', '<', ctx.now() - ctx.hotel.chat.keepDays * DAY_MS),
        and([eb('status', '=', 'robot'), eb('id', 'not in', liveKeys(ctx).select('chat_id'))]),
      ]),
    )
    .execute();
  for (const { id } of old) await transact(ctx, CLOCK, (tx) => deleteChat(tx, id));
  await ctx.db.deleteFrom('chat_keys').where('expires_at', '<', ctx.now()).execute();
}

export const chatGuestData: GuestData = {
  async download(ctx, { userId }) {
    const chats = await ctx.db.selectFrom('chats').selectAll().where('user_id', '=', userId).orderBy('id').execute();
    const sections = chats.map(async (chat) => ({
      ...presentPerson(chat),
      messages: (await listMessages(ctx, chat.id))
        .map(presentMessage)
        .map(({ text, date, file, in: fromHotel }) => ({ text, date, file, from: fromHotel ? 'hotel' : 'guest' })),
    }));
    return { chats: await Promise.all(sections) };
  },

  async erase(tx, { userId, phones, emails }) {
    const chats = await tx.db
      .selectFrom('chats')
      .select('id')
      .where(({ or, eb, fn }) =>
        eb('user_id', '=', userId ?? 0).or(
          eb('user_id', 'is', null).and(
            or([
              ...phones.filter(Boolean).map((phone) => eb('phone', '=', phone)),
              ...emails.filter(Boolean).map((email) => eb(fn('lower', ['email']), '=', fn('lower', [eb.val(email)]))),
            ]),
          ),
        ),
      )
      .execute();
    for (const { id } of chats) await deleteChat(tx, id);
  },
};
