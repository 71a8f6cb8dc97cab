import Type, { type Static } from 'typebox';
import { RowId } from '@contract/schema';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import { recordStaffAction } from '../../services/audit/audit';
import { deleteChat } from './conversation';
import { sendFile } from './files';
import { sendingOf } from './forms';
import { countUnread, listChats, markReadByStaff, readThread } from './inbox';
import { guestChannel, tellDesk } from './live';
import { lockChat, postSending, updateChat } from './messages';

const FileRequest = Type.Object({ id: RowId });
const DONE = { ok: true };

/** The one call of the desk that takes a form, since it carries files. */
export function serveDeskReplies(api: Api, ctx: Context): void {
  api.serve('POST /desk/chat/reply', 'staff', async ({ input, caller, request }) => {
    await transact(ctx, async (tx) => {
      const chat = await lockChat(tx, Number(input.id));
      await postSending(tx, chat, { author: 'staff', staffId: caller.account.userId }, sendingOf(request, input));
    });
    return DONE;
  });
}

export function serveInbox(api: Api, ctx: Context): void {
  api.serve('GET /desk/chat/unread', 'staff', () => countUnread(ctx));
  api.serve('GET /desk/chat/list', 'staff', ({ input }) => listChats(ctx, input));
  api.serve('GET /desk/chat/thread', 'staff', ({ input }) => readThread(ctx, input.id));

  api.serve('POST /desk/chat/read', 'staff', async ({ input }) => {
    await transact(ctx, (tx) => markReadByStaff(tx, input.id, input.last_id));
    return DONE;
  });

  api.serve('POST /desk/chat/typing', 'staff', async ({ input }) => {
    (await guestChannel(ctx, input.id))?.emit('chat_write', input.state);
    return DONE;
  });

  api.serve('POST /desk/chat/close', 'staff', async ({ input }) => {
    await transact(ctx, async (tx) => {
      const chat = await lockChat(tx, input.id);
      if (input.closed && (await readThread(tx, chat.id)).unread > 0) {
        throw new Refusal(409, 'unread_messages', {
          ru: 'Гость написал ещё раз. Сначала прочитайте сообщение',
          en: 'The guest has written again. Read the message first',
        });
      }
      await updateChat(tx, chat, { status: input.closed ? 'closed' : 'open' });
      tellDesk(tx, chat.id);
    });
    return DONE;
  });

  api.serve('POST /desk/chat/delete', 'admin', async ({ input, caller }) => {
    await transact(ctx, async (tx) => {
      const chat = await lockChat(tx, input.id);
      await deleteChat(tx, chat.id);
      await recordStaffAction(tx, {
        staffId: caller.account.userId,
        userId: chat.user_id ?? undefined,
        text: { ru: `Удалён чат № ${chat.id}`, en: `Deleted chat ${chat.id}` },
      });
    });
    return DONE;
  });

  api.app.get<{ Querystring: Static<typeof FileRequest> }>(
    '/api/desk/chat/file',
    { config: { access: 'staff' }, schema: { summary: "The bytes of a message's file", querystring: FileRequest } },
    ({ query }, reply) => sendFile(ctx, reply, query.id, null),
  );
}
