import { makeAutoObservable } from 'mobx';
import { isLanguage, type Language } from '@contract/language';
import { Draft } from '@/entities/chat-thread/draft';
import { platform } from '@/lib/platform';

/** The widget's own state. It lives outside the shells, so an open chat stays open from page to page. */
class ChatStore {
  id = platform.storage.get('webchat_id') ?? null;
  isOpen = false;
  hasGreeted = false;
  /** The guest has tapped "Write to the hotel". */
  isWriting = false;
  /** The message under which the contact form stands. Later ones come below it, so it never hides an answer. */
  formAfter: number | null = null;
  isHandingOff = false;
  /** Why an open panel has no chat. */
  ending: 'moved' | 'ended' | null = null;
  draft = new Draft();

  constructor() {
    makeAutoObservable(this);
  }

  /** The language that the guest told the robot. */
  storedLanguage(): Language | undefined {
    const stored = platform.storage.get('lang');
    return isLanguage(stored) ? stored : undefined;
  }

  set(
    changes: Partial<Pick<ChatStore, 'isOpen' | 'hasGreeted' | 'isWriting' | 'formAfter' | 'isHandingOff' | 'ending'>>,
  ): void {
    Object.assign(this, changes);
  }

  adopt(id: string): void {
    this.id = id;
    this.ending = null;
    void platform.storage.set('webchat_id', id);
  }

  rememberLanguage(language: Language): void {
    void platform.storage.set('lang', language);
  }

  close(): void {
    this.set({ isOpen: false, ending: null, isHandingOff: false });
  }

  /** For a `local` message, and for a key that the server no longer knows. */
  forget(id: string): void {
    if (id !== this.id) return;
    const ending = this.isHandingOff ? 'moved' : 'ended';
    this.id = null;
    this.draft = new Draft();
    this.set({ isWriting: false, formAfter: null, isHandingOff: false, ending: this.isOpen ? ending : null });
    // Another tab may have begun a new chat meanwhile.
    if (platform.storage.get('webchat_id') !== id) return;
    for (const key of ['webchat_id', 'lang'] as const) void platform.storage.set(key, null);
  }
}

export const chatStore = new ChatStore();
