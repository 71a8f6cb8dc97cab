import type { Language } from '@contract/language';
import { createContext, use } from 'react';
import type { SettingProblem } from '@contract/api/settings';
import type { HotelDocument, Setting } from '@contract/hotel-document';
import type { Edit } from '@contract/hotel-edits';
import type { Path } from '@contract/setting-paths';
import type { Field, FieldKind, Wording } from '@/entities/settings/form';
import type { ReadingContext } from '@/entities/settings/readers';

/** The draft, as a field sees it. */
export interface Editor extends Wording, ReadingContext {
  saved: HotelDocument;
  lostListings: readonly Setting[];
  edits: readonly Edit[];
  problems: readonly SettingProblem[];
  set: (path: Path, value: Setting) => void;
}

export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor {
  const editor = use(EditorContext);
  if (!editor) throw new Error('useEditor was called outside the settings');
  return editor;
}

export interface InputProps<Of extends FieldKind = FieldKind> {
  field: Field<Of>;
  path: Path;
  value: Setting;
  error: string | undefined;
  /** Undefined clears the field. */
  onChange: (value: Setting) => void;
}

/** What an empty box means, for its placeholder. */
export const blankOf = ({ optional }: Field, language: Language): string | undefined =>
  typeof optional === 'object' ? optional[language] : undefined;
