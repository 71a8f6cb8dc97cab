import { makeAutoObservable, observableRef } from 'mobx';
import type { ImportChoices, ImportRequest } from '@contract/api/imports';
import { SKIP } from '@contract/imports';
import { randomKey } from '@/lib/idempotency';
import { Kept } from '@/lib/kept';
import { whenGuestLeaves } from '@/lib/session';

export interface ChosenFile {
  /** Stands for the content, which is too long to compare. */
  id: string;
  name: string;
  base64: string;
}

export type Terms = Omit<ImportRequest, 'file' | 'choices'>;

type List = 'columns' | 'statuses' | 'categories';

/** A file does not outlast a reload, but the answers about it do, for when it is dropped again. */
const kept = new Kept<{ name: string; choices: ImportChoices }>('import');

function readBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve((reader.result as string).split(';base64,')[1] ?? ''));
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsDataURL(file);
  });
}

/** The file at hand and what was said about it. It stays while its user looks at other pages. */
class ImportDraft {
  file: ChosenFile | null = null;
  choices: ImportChoices = {};
  terms: Terms = {};

  constructor() {
    makeAutoObservable(this, { file: observableRef, choices: observableRef, terms: observableRef });
  }

  async open(file: File): Promise<void> {
    this.begin({ id: randomKey(), name: file.name, base64: await readBase64(file) });
  }

  private begin(file: ChosenFile): void {
    const earlier = kept.read();
    this.file = file;
    this.choices = earlier?.name === file.name ? earlier.choices : {};
    this.terms = {};
  }

  choose(choices: ImportChoices): void {
    this.choices = { ...this.choices, ...choices };
    kept.write({ name: this.file?.name ?? '', choices: this.choices });
  }

  /** Giving a column a meaning takes it from the column that had it, so that the two do not clash. */
  answer(list: List, text: string, meaning: string): void {
    const isSole = list === 'columns' && meaning !== SKIP && meaning !== 'wishes';
    const others = (this.choices[list] ?? []).filter(
      (old) => old.text !== text && !(isSole && old.meaning === meaning),
    );
    this.choose({ [list]: [...others, { text, meaning }] });
  }

  answerTo(list: List, text: string): string | undefined {
    return this.choices[list]?.find((choice) => choice.text === text)?.meaning;
  }

  setTerms(terms: Terms): void {
    this.terms = { ...this.terms, ...terms };
  }

  clear(): void {
    this.file = null;
    kept.forget();
  }

  requestFor({ base64 }: ChosenFile): ImportRequest {
    return { file: base64, choices: this.choices, ...this.terms };
  }
}

export const draft = new ImportDraft();
whenGuestLeaves(() => draft.clear());
