import Type, { type Static } from 'typebox';
import { FormId } from '@contract/api/chat';
import type { Language } from '@contract/language';
import { Token } from '@contract/schema';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import type { Caller } from '../../platform/http/caller';
import { offerHandoff, takeHandoff } from '../../services/identity/handoffs';
import { recordConsent } from '../../services/legal/consent';
import {
  assertMayUpload,
  createChat,
  enterChat,
  findAccountChat,
  markReadByGuest,
  moveKey,
  openChat,
  sendToReception,
} from './conversation';
import { sendFile } from './files';
import { sendingOf, WITH_FILES } from './forms';
import { findKey, issueKey, requireKey } from './keys';
import { tellDesk } from './live';
import { presentManager } from './manager';
import { listMessages, loadChat, unreadByGuest } from './messages';
import { checkPerson, savePerson } from './person';
import { presentMessage, presentPerson } from './present';
import { answerRobot, askLanguage } from './robot';

const HANDOFF_KIND = 'chat';
const FileRequest = Type.Object({ webchat_id: Token, id: FormId });

const isOn = (value: string | undefined): boolean => value === '1' || value === 'true';

async function beginChat(tx: Tx, caller: Caller, language: Language): Promise<string> {
  const earlier = await findAccountChat(tx, caller);
  if (earlier !== undefined) return issueKey(tx, earlier, caller);
  const chat = await createChat(tx, caller, language);
  await askLanguage(tx, chat);
  return issueKey(tx, chat.id, caller);
}

export function serveGuests(api: Api, ctx: Context): void {
  const chatIdOf = async (input: { webchat_id: string }): Promise<number> =>
    (await requireKey(ctx, input.webchat_id)).chat_id;

  api.serve('POST /webchat/auth', 'public', async ({ input: { webchat_id }, caller, language }) => {
    if (webchat_id && (await findKey(ctx, webchat_id))) {
      await transact(ctx, caller.actor, (tx) => openChat(tx, caller, webchat_id));
      return { webchat_id };
    }
    return { webchat_id: await transact(ctx, caller.actor, (tx) => beginChat(tx, caller, language)) };
  });

  api.serve('POST /webchat/alldata', 'owner', async ({ input }) => {
    const chat = await loadChat(ctx, await chatIdOf(input));
    return {
      webchat_id: input.webchat_id,
      lang: chat.language,
      ...presentPerson(chat),
      count: await unreadByGuest(ctx, chat.id),
      transferred: chat.status !== 'robot',
    };
  });

  api.serve('POST /webchat/loadmanagerdata', 'owner', async ({ input, language }) => {
    await chatIdOf(input);
    return presentManager(ctx, language);
  });

  api.serve('POST /webchat/loadwebchat', 'owner', async ({ input }) => ({
    messages: (await listMessages(ctx, await chatIdOf(input))).map(presentMessage),
  }));

  api.serve('POST /webchat/setmessagesread', 'owner', async ({ input, caller }) => {
    const chatId = await chatIdOf(input);
    await transact(ctx, caller.actor, (tx) => markReadByGuest(tx, chatId));
    return { ok: true };
  });

  api.serve('POST /webchat/write', 'owner', async ({ input }) => {
    const topic = isOn(input.state) ? 'chat-typing' : 'chat-paused';
    ctx.live.announce(['staff'], { topic, id: await chatIdOf(input) });
    return { ok: true };
  });

  api.serve(
    'POST /webchat/sendwebchat',
    'public',
    ({ input, caller, language, request }) =>
      transact(ctx, caller.actor, async (tx) => {
        const sending = sendingOf(request, input);
        const token = input.webchat_id || (await beginChat(tx, caller, language));
        const { chat, key } = await enterChat(tx, caller, token);
        await assertMayUpload(tx, caller, key, sending);
        const { messages, first } = await sendToReception(tx, chat, sending);
        return { webchat_id: token, messages: messages.map(presentMessage), first };
      }),
    WITH_FILES,
  );

  api.serve('POST /webchat/sendrobot', 'owner', ({ input, caller }) =>
    transact(ctx, caller.actor, async (tx) => {
      const { chat } = await enterChat(tx, caller, input.webchat_id);
      const outcome = await answerRobot(tx, chat, input);
      const messages = outcome.messages.map(presentMessage);
      const last = messages.at(-1);
      if (!last) throw new Error('An answer added no message');
      return { ...last, messages, first: outcome.first, lang: chat.language };
    }),
  );

  api.serve('POST /webchat/updateuserdata', 'owner', ({ input, caller, language }) =>
    transact(ctx, caller.actor, async (tx) => {
      const { chat } = await enterChat(tx, caller, input.webchat_id);
      await savePerson(tx, chat, checkPerson(input));
      if (isOn(input.consent)) await recordConsent(tx, `chat:${chat.id}`, 'personal_data', language);
      tellDesk(tx, chat.id);
      return presentPerson(chat);
    }),
  );

  api.serve('POST /webchat/handoff', 'owner', async ({ input, caller }) =>
    offerHandoff(ctx, caller, HANDOFF_KIND, (await requireKey(ctx, input.webchat_id)).id),
  );

  api.serve('POST /webchat/takeover', 'public', ({ input, caller }) =>
    transact(ctx, caller.actor, async (tx) => {
      const { token, chat } = await moveKey(tx, caller, await takeHandoff(tx, HANDOFF_KIND, input.token));
      return { webchat_id: token, lang: chat.language };
    }),
  );

  // A POST keeps the key out of addresses, and so out of histories and proxies' logs.
  api.app.post<{ Body: Static<typeof FileRequest> }>(
    '/api/webchat/file',
    { config: { access: 'owner' }, schema: { summary: "The bytes of a message's file", body: FileRequest } },
    async ({ body }, reply) => sendFile(ctx, reply, Number(body.id), await chatIdOf(body)),
  );
}
