import type { ReactNode } from 'react';
import type { Edit } from '@contract/hotel-edits';
import { editWords } from '@/entities/settings/words';
import { useEditor } from './editor';
import styles from './settings.module.css';

/** Edits in a manager's words, under the places where they were made. */
export function EditList({ edits }: { edits: readonly Edit[] }): ReactNode {
  const editor = useEditor();
  const lines = edits.map((edit) => editWords(edit, editor));
  return (
    <ul className={styles.edits}>
      {lines.map(({ where, what, before, after }, index) => (
        <li key={index}>
          {where !== lines[index - 1]?.where && <small>{where}</small>}
          {what}
          {after !== undefined && (
            <>
              : <del>{before}</del> → <ins>{after}</ins>
            </>
          )}
        </li>
      ))}
    </ul>
  );
}
