import { makeAutoObservable } from 'mobx';
import { redactText } from '@contract/redact';
import { ApiError } from './api-error';

const MAX_ENTRIES = 50;

export interface LoggedError {
  message: string;
  info: string;
  url: string;
  stack: string;
}

/** Uncaught errors, redacted, for the error log dialog. */
class ErrorLog {
  entries: LoggedError[] = [];

  constructor() {
    makeAutoObservable(this);
  }

  watchWindow(): void {
    window.addEventListener('error', ({ error, message }) => {
      // The browser reports this when a layout merely needs a second pass.
      if (!message.startsWith('ResizeObserver')) this.add(error ?? message, 'error');
    });
    window.addEventListener('unhandledrejection', (event) => {
      // A refused call has already shown its message.
      if (event.reason instanceof ApiError) event.preventDefault();
      else this.add(event.reason, 'unhandledrejection');
    });
  }

  add(thrown: unknown, info: string): void {
    const { message, stack = '' } = thrown instanceof Error ? thrown : new Error(String(thrown));
    const entry = { message: redactText(message), info, url: location.pathname, stack: redactText(stack) };
    this.entries = [...this.entries, entry].slice(-MAX_ENTRIES);
  }

  clear(): void {
    this.entries = [];
  }
}

export const errorLog = new ErrorLog();
