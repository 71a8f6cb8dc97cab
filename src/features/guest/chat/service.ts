import type { Socket } from 'socket.io-client';
import type { CallName, Input, Output } from '@contract/api';
import type { ChatEvents } from '@contract/api/chat';
import { CHAT_NAMESPACE } from '@contract/chat';
import { ensureVisitor, http, toApiError } from '@/lib/api';
import { isKiosk, platform } from '@/lib/platform';
import { chatStore } from './store';

type NameOf<Call> = Call extends `POST /webchat/${infer Name}` ? Name : never;
type Name = NameOf<CallName>;
type Fields<Call extends Name> = Partial<Input<`POST /webchat/${Call}`>>;

/** The chat's calls and socket, at the chat's own base address and with one `webchat_id`. */
export class ChatService {
  private readonly baseURL: string;

  constructor(
    url: string | null,
    readonly id: string | null,
  ) {
    this.baseURL = url ?? `${platform.serverUrl}/api`;
  }

  /** A failure is only logged, and rejects with an `ApiError`. */
  async call<Call extends Name>(
    name: Call,
    fields: Fields<Call> | FormData = {},
  ): Promise<Output<`POST /webchat/${Call}`>> {
    // A kiosk's chat must belong to the visit, so that the wipe ends it.
    if (isKiosk) await ensureVisitor();
    const body = fields instanceof FormData ? fields : new URLSearchParams(definedOf(fields));
    if (this.id !== null) body.set('webchat_id', this.id);
    if (body instanceof FormData) putFilesLast(body);
    try {
      const reply = await http<{ data: Output<`POST /webchat/${Call}`> }>(`/webchat/${name}`, {
        method: 'POST',
        baseURL: this.baseURL,
        body,
        // A large file on a slow connection outlasts the usual limit.
        ...(body.has('files') && { timeout: 0 }),
      });
      return reply.data;
    } catch (thrown) {
      const error = toApiError(thrown);
      console.warn(`webchat/${name} failed: ${error.code}`);
      if (error.status === 404 && error.field === 'webchat_id' && this.id !== null) chatStore.forget(this.id);
      throw error;
    }
  }

  file(messageId: number): Promise<Blob> {
    const body = new URLSearchParams({ webchat_id: this.id ?? '', id: String(messageId) });
    return http('/webchat/file', { method: 'POST', baseURL: this.baseURL, body, responseType: 'blob' });
  }

  async connect(): Promise<Socket<ChatEvents>> {
    const { io } = await import('socket.io-client');
    const { origin, pathname } = new URL(`${this.baseURL}/socket.io`);
    return io(origin + CHAT_NAMESPACE, {
      path: pathname,
      auth: { webchat_id: this.id },
      transports: ['websocket'],
      forceNew: true,
    });
  }
}

/** The server can then turn away the files of a chat that has ended without reading them. */
function putFilesLast(form: FormData): void {
  const files = form.getAll('files');
  form.delete('files');
  for (const file of files) form.append('files', file);
}

function definedOf(fields: object): string[][] {
  return Object.entries(fields).filter(([, value]) => value !== undefined);
}
