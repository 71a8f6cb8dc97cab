import { platform } from './platform';

/** Stores unsaved work so that it survives a reload. It is dropped when the tab closes or the user signs out. */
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
