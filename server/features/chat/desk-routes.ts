import Type, { type Static } from 'typebox';
import { RowId } from '@contract/schema';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import { recordAction } from '../../services/audit/record';
import { deleteChat } from './conversation';
import { sendFile } from './files';
import { sendingOf, WITH_FILES } from './forms';
import { countUnread, listChats, markReadByStaff, readThread } from './inbox';
import { guestChannel, tellDesk } from './live';
import { lockChat, postSending, updateChat } from './messages';

const FileRequest = Type.Object({ id: RowId });
const DONE = { ok: true };

/** The one call of the desk that takes a form, since it carries files. */
export function serveDeskReplies(api: Api, ctx: Context): void {
  api.serve(
    'POST /desk/chat/reply',
    'chat',
    async ({ input, caller, request }) => {
      await transact(ctx, caller.actor, async (tx) => {
        const chat = await lockChat(tx, Number(input.id));
        await postSending(tx, chat, { author: 'staff', staffId: caller.account.userId }, sendingOf(request, input));
      });
      return DONE;
    },
    WITH_FILES,
  );
}

export function serveInbox(api: Api, ctx: Context): void {
  api.serve('GET /desk/chat/unread', 'chat', () => countUnread(ctx));
  api.serve('GET /desk/chat/list', 'chat', ({ input }) => listChats(ctx, input));
  api.serve('GET /desk/chat/thread', 'chat', ({ input }) => readThread(ctx, input.id));

  api.serve('POST /desk/chat/read', 'chat', async ({ input, caller }) => {
    await transact(ctx, caller.actor, (tx) => markReadByStaff(tx, input.id, input.last_id));
    return DONE;
  });

  api.serve('POST /desk/chat/typing', 'chat', async ({ input }) => {
    (await guestChannel(ctx, input.id))?.emit('chat_write', input.state);
    return DONE;
  });

  api.serve('POST /desk/chat/close', 'chat', async ({ input, caller }) => {
    await transact(ctx, caller.actor, async (tx) => {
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

  api.serve('POST /desk/chat/delete', 'delete-chats', async ({ input, caller }) => {
    await transact(ctx, caller.actor, async (tx) => {
      const chat = await lockChat(tx, input.id);
      await deleteChat(tx, chat.id);
      await recordAction(tx, 'chat.deleted', { id: chat.id }, { userId: chat.user_id });
    });
    return DONE;
  });

  api.app.get<{ Querystring: Static<typeof FileRequest> }>(
    '/api/desk/chat/file',
    { config: { access: 'chat' }, schema: { summary: "The bytes of a message's file", querystring: FileRequest } },
    ({ query }, reply) => sendFile(ctx, reply, query.id, null),
  );
}
