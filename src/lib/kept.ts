import { platform } from './platform';

/** Unsaved work that outlasts a reload, and never the tab or the sign-in. */
export class Kept<Value> {
  constructor(private readonly key: string) {}

  read(): Value | null {
    return JSON.parse(platform.tabStorage?.getItem(this.key) ?? 'null') as Value | null;
  }

  write(value: Value): void {
    platform.tabStorage?.setItem(this.key, JSON.stringify(value));
  }

  forget(): void {
    platform.tabStorage?.removeItem(this.key);
  }
}
