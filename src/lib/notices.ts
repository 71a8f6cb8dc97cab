import { makeAutoObservable } from 'mobx';
import type { Text } from '@contract/language';
import { ui } from './ui';

export const NOTICE_DURATION_MS = 5000;

export interface Notice {
  id: number;
  tone: 'success' | 'warning' | 'error';
  message: string;
}

const wordsOf = (text: Text | string): string => (typeof text === 'string' ? text : text[ui.language]);

/** Messages that show at the top of the screen for five seconds. */
class Notices {
  shown: Notice[] = [];
  private lastId = 0;

  constructor() {
    makeAutoObservable(this);
  }

  success(message: Text | string): void {
    this.show('success', message);
  }

  warning(message: Text | string): void {
    this.show('warning', message);
  }

  error(message: Text | string): void {
    this.show('error', message);
  }

  /** Takes down a message that is no longer true. */
  withdraw(text: Text | string): void {
    this.shown = this.shown.filter(({ message }) => message !== wordsOf(text));
  }

  private show(tone: Notice['tone'], text: Text | string): void {
    const id = ++this.lastId;
    this.withdraw(text);
    this.shown = [...this.shown, { id, tone, message: wordsOf(text) }];
    setTimeout(() => this.hide(id), NOTICE_DURATION_MS);
  }

  private hide(id: number): void {
    this.shown = this.shown.filter((notice) => notice.id !== id);
  }
}

export const notices = new Notices();
