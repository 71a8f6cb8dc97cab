import { makeAutoObservable } from 'mobx';
import { randomKey } from '@/lib/idempotency';

/** A message being written. It keeps its `client_id` until it changes, so sending it again cannot double it. */
export class Draft {
  text = '';
  files: File[] = [];
  private clientId = randomKey();

  constructor() {
    makeAutoObservable(this);
  }

  get isBlank(): boolean {
    return this.text.trim() === '' && this.files.length === 0;
  }

  edit(changes: { text?: string; files?: File[] }): void {
    Object.assign(this, changes, { clientId: randomKey() });
  }

  /** Empties the draft once `post` has taken it. What was typed or attached meanwhile stays. */
  async send(post: (form: FormData) => Promise<unknown>): Promise<void> {
    const [text, files] = [this.text, [...this.files]];
    const form = new FormData();
    form.set('message', text.trim());
    form.set('client_id', this.clientId);
    for (const file of files) form.append('files', file);
    await post(form);
    this.edit({
      text: this.text.startsWith(text) ? this.text.slice(text.length) : this.text,
      files: this.files.filter((file) => !files.includes(file)),
    });
  }
}
