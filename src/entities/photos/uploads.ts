import { makeAutoObservable, observable, runInAction } from 'mobx';
import type { ApiError } from '@/lib/api-error';
import { sendPhoto } from './send-photo';

/** The unfinished uploads of every field on the page. */
const underWay = observable.set<Upload>([], { deep: false });
/** Files go one by one, so photos arrive in the order in which they were picked. */
let queue = Promise.resolve();
let lastId = 0;

export class Upload {
  readonly id = ++lastId;
  /** Null while it waits for its turn. */
  percent: number | null = null;
  error: ApiError | null = null;
  readonly stopper = new AbortController();

  constructor(readonly file: File) {
    makeAutoObservable(this, { file: false, stopper: false });
  }

  advance(percent: number): void {
    this.percent = percent;
  }
}

export type OnUploaded = (path: string, file: File) => void;

/** One field's files that are on their way, or were refused. */
export class Uploads {
  list: Upload[] = [];

  private onUploaded?: OnUploaded;

  constructor() {
    makeAutoObservable(this);
  }

  deliverTo(onUploaded: OnUploaded): void {
    this.onUploaded = onUploaded;
  }

  get pending(): Upload[] {
    return this.list.filter(({ error }) => !error);
  }

  add(file: File): void {
    const upload = new Upload(file);
    this.list.push(upload);
    underWay.add(upload);
    queue = queue.then(() => this.send(upload)).catch(reportError);
  }

  drop(upload: Upload): void {
    upload.stopper.abort();
    underWay.delete(upload);
    this.list = this.list.filter((other) => other !== upload);
  }

  dropAll(): void {
    for (const upload of this.list) this.drop(upload);
  }

  retry(upload: Upload): void {
    this.drop(upload);
    this.add(upload.file);
  }

  private async send(upload: Upload): Promise<void> {
    const { signal } = upload.stopper;
    if (signal.aborted) return;
    upload.advance(0);
    const outcome = await sendPhoto(upload.file, signal, (percent) => upload.advance(percent)).catch(
      (error: unknown) => error as ApiError,
    );
    if (signal.aborted) return;
    if (typeof outcome === 'string') {
      // Give the form the photo first, so that it cannot be saved without it once the upload is dropped.
      this.onUploaded?.(outcome, upload.file);
      this.drop(upload);
      return;
    }
    runInAction(() => {
      upload.error = outcome;
      underWay.delete(upload);
    });
  }
}

/** Whether any field's photo is still on its way. A form holds back Save, and whatever would close the field. */
export const hasUploads = (): boolean => underWay.size > 0;
