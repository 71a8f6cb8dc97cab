import { io } from 'socket.io-client';
import type { ChatMessage } from '@contract/api/chat';
import type { CallName, Output } from '@contract/api/index';
import { CHAT_NAMESPACE } from '@contract/chat';
import { LANGUAGE_IDS } from '@contract/language';
import { LIVE_PATH } from '@contract/live';
import type { ErrorBody } from '@contract/protocol';
import type { Client } from './client';

type Fields = Record<string, string>;
type Server = { url: string };
type Reply<Name extends string> = `POST /webchat/${Name}` extends CallName ? Output<`POST /webchat/${Name}`> : never;

/** A picture of one pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mOU93b+DwADKgGuk0v4fQAAAABJRU5ErkJggg==',
  'base64',
);

/** Posts a form: multipart when `files` are given, and form-encoded otherwise. */
export function postForm(server: Server, client: Client, path: string, fields: Fields, files?: File[]) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  for (const file of files ?? []) form.append('files', file);
  return fetch(`${server.url}/api${path}`, {
    method: 'POST',
    headers: { 'accept-language': 'en', connection: 'close', ...client.headers },
    body: files ? form : new URLSearchParams(fields),
  });
}

/** A guest's side of one chat, over the spec's calls. */
export class GuestChat {
  constructor(
    private readonly server: Server,
    private readonly client: Client,
    readonly id = '',
  ) {}

  static async begin(server: Server, client: Client) {
    return new GuestChat(server, client, (await new GuestChat(server, client).call('auth')).webchat_id);
  }

  post(name: string, fields: Fields = {}, files?: File[]) {
    return postForm(this.server, this.client, `/webchat/${name}`, { webchat_id: this.id, ...fields }, files);
  }

  async call<Name extends string>(name: Name, fields?: Fields, files?: File[]) {
    const { data, error } = (await (await this.post(name, fields, files)).json()) as { data: never; error?: ErrorBody };
    if (error) throw new Error(`${name} was refused with ${error.code}: ${error.message}`);
    return data as Reply<Name>;
  }

  async refusal(name: string, fields?: Fields, files?: File[]) {
    const response = await this.post(name, fields, files);
    if (response.ok) throw new Error(`${name} was accepted`);
    return { status: response.status, ...((await response.json()) as { error: ErrorBody }).error };
  }

  say(message: string, files: File[] = []) {
    return this.call('sendwebchat', { message }, files);
  }

  async messages() {
    return (await this.call('loadwebchat')).messages;
  }

  /** Picks the answer with this text in the robot's latest question. */
  async answer(text: string, message = '') {
    const question = (await this.messages()).findLast(({ answers }) => answers.length > 0)!;
    const answer = question.answers.find((offered) => offered.text === text);
    if (!answer) throw new Error(`The robot does not offer "${text}": ${JSON.stringify(question)}`);
    return this.call('sendrobot', { id_answer: answer.id, question: String(question.id), message });
  }

  /** A real socket, with everything that it has heard. The caller closes it. */
  async listen() {
    const socket = io(`${this.server.url}${CHAT_NAMESPACE}`, {
      path: LIVE_PATH,
      auth: { webchat_id: this.id },
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    });
    const heard: [event: string, value: unknown][] = [];
    socket.onAny((event: string, value: unknown) => heard.push([event, value]));
    await new Promise<void>((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject)).catch(
      (error: unknown) => {
        socket.close();
        throw error;
      },
    );
    const values = (wanted: string) => heard.filter(([event]) => event === wanted).map(([, value]) => value);
    return { socket, heard, values, messages: () => values('chat_message') as ChatMessage[] };
  }
}

/** Answers the newest chat in the inbox, and returns its id. */
export async function replyFromDesk(server: Server, staff: Client, message: string, files?: File[]) {
  const { id } = (await staff.call('GET /desk/chat/list')).chats[0]!;
  const response = await postForm(server, staff, '/desk/chat/reply', { id: String(id), message }, files);
  if (!response.ok) throw new Error(await response.text());
  return id;
}

/** An account's pages are in the language of its profile. */
export async function inEnglish(signingIn: Promise<Client>) {
  const client = await signingIn;
  await client.call('POST /lang/changelang', { id_lang: LANGUAGE_IDS.en });
  return client;
}
