import Type, { type Static } from 'typebox';
import { MAX_CHAT_TEXT_LENGTH } from '../chat';
import {
  Done,
  Email,
  Instant,
  Language,
  Nullable,
  OneOf,
  PersonName,
  Phone,
  RowId,
  TimeOfDay,
  Token,
  type Calls,
} from '../schema';

export const ANSWER_TYPES = ['list', 'number', 'date', 'text', 'link'] as const;

const ChatAnswer = Type.Object({
  id: Type.String(),
  text: Type.String(),
  type: OneOf(ANSWER_TYPES),
  link: Nullable(Type.String()),
  /** The largest value of a `number` answer; the smallest is 1. */
  max: Type.Optional(Type.Integer()),
});
export type ChatAnswer = Static<typeof ChatAnswer>;

const messageFields = {
  id: Type.Integer({ description: 'Grows within a chat' }),
  text: Type.String(),
  in: Type.Boolean({ description: 'True for what the hotel or its robot sent to the guest' }),
  date: Type.Integer({ description: 'Seconds since 1970' }),
  type: OneOf(['robot', 'webchat', 'local']),
  file: Nullable(Type.String({ description: "The file's name. Its bytes are fetched by the message's id" })),
  fileType: Nullable(OneOf(['file', 'image'])),
  fileSize: Nullable(Type.Integer()),
  read: Type.Boolean(),
  special: Nullable(OneOf(['transfer'])),
  answers: Type.Array(ChatAnswer),
};
const ChatMessage = Type.Object(messageFields);
export type ChatMessage = Static<typeof ChatMessage>;

/** What a guest's socket hears. */
export interface ChatEvents {
  chat_message: (message: ChatMessage) => void;
  /** How many messages the guest has not read. */
  chat_cnt: (count: number) => void;
  /** Whether reception is typing. */
  chat_write: (isTyping: boolean) => void;
  /** Reception has read the guest's messages up to this id. */
  chat_read: (lastId: number) => void;
}

const ChatPerson = Type.Object({
  name: Type.String(),
  surname: Type.String(),
  phone: Type.String(),
  email: Type.String(),
});
export type ChatPerson = Static<typeof ChatPerson>;

const ChatManager = Type.Object({
  name: Type.String(),
  photo: Nullable(Type.String()),
  online: Type.Boolean(),
  hours: Type.Object({ from: TimeOfDay, to: TimeOfDay, zone: Type.String({ description: 'Such as GMT+3' }) }),
});
export type ChatManager = Static<typeof ChatManager>;

const ChatInfo = Type.Object({
  /** The base address of the `webchat/*` calls; null when it is this server's `/api`. */
  url: Nullable(Type.String()),
  greeting: Type.String(),
  manager: ChatManager,
});
export type ChatInfo = Static<typeof ChatInfo>;

const outcomeFields = {
  /** What the call added to the chat, in order. */
  messages: Type.Array(ChatMessage),
  /** True once in a chat, at the guest's first message: the time to ask for contact details. */
  first: Type.Boolean(),
};

const summaryFields = {
  id: RowId,
  person: ChatPerson,
  user_id: Nullable(RowId),
  /** Where the chat began: null for the portal, or the kiosk's name, which is empty unless it is enrolled. */
  kiosk: Nullable(Type.String()),
  lang: Language,
  closed: Type.Boolean(),
  unread: Type.Integer(),
  updated_at: Instant,
};
const ChatSummary = Type.Object({ ...summaryFields, preview: Type.String(), answered: Type.Boolean() });
export type ChatSummary = Static<typeof ChatSummary>;

const DeskMessage = Type.Object({ ...messageFields, staff: Nullable(Type.String()) });
export type DeskMessage = Static<typeof DeskMessage>;

const ChatThread = Type.Object({
  ...summaryFields,
  /** False when no device can open the chat any more, as after a kiosk's wipe. */
  reachable: Type.Boolean(),
  messages: Type.Array(DeskMessage),
  quick_replies: Type.Array(Type.String()),
});
export type ChatThread = Static<typeof ChatThread>;

// A form carries only strings, and sends a field that was left blank as an empty one.
const FormText = (maxLength: number): Type.TOptional<Type.TString> =>
  Type.Optional(Type.String({ maxLength, pattern: '^[^\\0]*$' }));
export const FormId = Type.String({ pattern: '^[1-9]\\d{0,8}$' });
const FormFlag = OneOf(['1', '0', 'true', 'false']);
const inChat = { webchat_id: Token, lang: Type.Optional(Language) };
const OwnChat = Type.Object(inChat);
const sendingFields = {
  message: FormText(MAX_CHAT_TEXT_LENGTH),
  /** Chosen by the sender. A repeat with the same one adds nothing. */
  client_id: FormText(64),
};
const OneChat = Type.Object({ id: RowId });

export const chatCalls = {
  'GET /chat/info': { summary: 'What the widget shows before a chat begins', output: ChatInfo },
  'POST /webchat/auth': {
    summary: 'Begin a chat, or go on with the one that `webchat_id` opens',
    input: Type.Object({ webchat_id: FormText(200), lang: inChat.lang }),
    output: Type.Object({ webchat_id: Token }),
  },
  'POST /webchat/alldata': {
    summary: "The chat's language, person and unread count",
    input: OwnChat,
    output: Type.Object({
      webchat_id: Token,
      lang: Language,
      ...ChatPerson.properties,
      count: Type.Integer(),
      transferred: Type.Boolean(),
    }),
  },
  'POST /webchat/loadmanagerdata': {
    summary: "The manager's name, photo and hours",
    input: OwnChat,
    output: ChatManager,
  },
  'POST /webchat/loadwebchat': {
    summary: 'Every message, oldest first',
    input: OwnChat,
    output: Type.Object({ messages: Type.Array(ChatMessage) }),
  },
  'POST /webchat/setmessagesread': { summary: "Mark the hotel's messages as read", input: OwnChat, output: Done },
  'POST /webchat/write': {
    summary: 'Tell reception whether the guest is typing',
    input: Type.Object({ ...inChat, state: FormFlag }),
    output: Done,
  },
  'POST /webchat/sendwebchat': {
    summary: 'Send text, `files` or both to reception. Without a `webchat_id` it begins a chat',
    input: Type.Object({ webchat_id: FormText(200), lang: inChat.lang, ...sendingFields }),
    output: Type.Object({ webchat_id: Token, ...outcomeFields }),
  },
  'POST /webchat/sendrobot': {
    summary: "Answer the robot's question, whose message id is `question`. The reply is the robot's next message",
    input: Type.Object({ ...inChat, id_answer: Token, message: sendingFields.message, question: FormText(4000) }),
    output: Type.Object({ ...messageFields, ...outcomeFields, lang: Language }),
  },
  'POST /webchat/updateuserdata': {
    summary: "Save the guest's contact details",
    input: Type.Object({
      ...inChat,
      name: FormText(80),
      surname: FormText(80),
      phone: FormText(32),
      email: FormText(254),
      consent: Type.Optional(FormFlag),
    }),
    output: ChatPerson,
  },
  'POST /webchat/handoff': {
    summary: "The single-use token of a QR code that moves the chat to the guest's phone",
    input: OwnChat,
    output: Type.Object({ token: Token, expires_at: Instant }),
  },
  'POST /webchat/takeover': {
    summary: "Use a QR code's token. The screen that showed it loses the chat",
    input: Type.Object({ token: Token, lang: inChat.lang }),
    output: Type.Object({ webchat_id: Token, lang: Language }),
  },

  'GET /desk/chat/unread': {
    summary: "How many chats, and how many guests' messages, reception has not read",
    output: Type.Object({
      chats: Type.Integer(),
      messages: Type.Integer(),
      /** Each of those chats, with its latest unread message. */
      waiting: Type.Array(Type.Object({ id: RowId, last_id: RowId, unread: Type.Integer() })),
    }),
  },
  'GET /desk/chat/list': {
    summary: 'The inbox, unread chats first. A search covers closed chats too',
    input: Type.Object({
      closed: Type.Optional(Type.Boolean()),
      search: Type.Optional(Type.String({ maxLength: 100 })),
      limit: Type.Optional(Type.Integer({ minimum: 1, maximum: 1000 })),
    }),
    output: Type.Object({ chats: Type.Array(ChatSummary), more: Type.Boolean() }),
  },
  'GET /desk/chat/thread': { summary: 'One chat with its messages', input: OneChat, output: ChatThread },
  'POST /desk/chat/reply': {
    summary: 'Send text, `files` or both to a guest',
    input: Type.Object({ id: FormId, ...sendingFields }),
    output: Done,
  },
  'POST /desk/chat/read': {
    summary: "Mark a guest's messages as read, up to the one that was shown last",
    input: Type.Object({ id: RowId, last_id: RowId }),
    output: Done,
  },
  'POST /desk/chat/typing': {
    summary: 'Tell a guest whether reception is typing',
    input: Type.Object({ id: RowId, state: Type.Boolean() }),
    output: Done,
  },
  'POST /desk/chat/close': {
    summary: 'Move a chat out of the inbox, or back. A new message from the guest brings it back too',
    input: Type.Object({ id: RowId, closed: Type.Boolean() }),
    output: Done,
  },
  'POST /desk/chat/delete': { summary: 'Delete a chat with its files, for good', input: OneChat, output: Done },
} satisfies Calls;

export const chatForms = {
  chatPerson: Type.Object({
    name: Type.Optional(PersonName),
    phone: Type.Optional(Phone),
    email: Type.Optional(Email),
    consent: Type.Literal(true),
  }),
};
