import { makeAutoObservable } from 'mobx';
import { isLanguage, type Language } from '@contract/language';
import { platform } from '@/lib/platform/index';
import { Draft } from '../thread/draft';

/** The widget's own state. It lives outside the shells, so an open chat stays open from page to page. */
class ChatStore {
  id = platform.storage.get('webchat_id') ?? null;
  isOpen = false;
  hasGreeted = false;
  /** The guest has tapped "Write to the hotel". */
  isWriting = false;
  /** What the panel shows besides the messages. */
  extra: 'person' | 'handoff' | null = null;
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

  set(changes: Partial<Pick<ChatStore, 'isOpen' | 'hasGreeted' | 'isWriting' | 'extra' | 'ending'>>): void {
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
    this.set({ isOpen: false, ending: null, extra: this.extra === 'handoff' ? null : this.extra });
  }

  /** For a `local` message, and for a key that the server no longer knows. */
  forget(id: string): void {
    if (id !== this.id) return;
    const ending = this.extra === 'handoff' ? 'moved' : 'ended';
    this.id = null;
    this.draft = new Draft();
    this.set({ isWriting: false, extra: null, ending: this.isOpen ? ending : null });
    // Another tab may have begun a new chat meanwhile.
    if (platform.storage.get('webchat_id') !== id) return;
    for (const key of ['webchat_id', 'lang'] as const) void platform.storage.set(key, null);
  }
}

export const chatStore = new ChatStore();
