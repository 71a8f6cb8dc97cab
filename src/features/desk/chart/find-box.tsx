import { TextInput } from '@mantine/core';
import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Texts, useT } from '@/i18n/translate';
import styles from './chart-page.module.css';
import { rowsFound } from './finding';
import type { Row } from './rows';

const TEXTS = {
  find: { ru: 'Номер или гость', en: 'Room or guest' },
} satisfies Texts;

interface FindBoxProps {
  rows: readonly Row[];
  sought: string;
  onChange: (sought: string) => void;
  onFound: (row: Row) => void;
}

/** Typing goes to the first row that fits, and Enter to the next. */
export function FindBox({ rows, sought, onChange, onFound }: FindBoxProps): ReactNode {
  const t = useT();
  const [turn, setTurn] = useState(0);
  const count = rowsFound(rows, sought).length;
  function find(text: string, next: number): void {
    const found = rowsFound(rows, text);
    const row = found[next % found.length];
    onChange(text);
    setTurn(next);
    if (row) onFound(row);
  }
  return (
    <TextInput
      className={styles.find}
      aria-label={t(TEXTS.find)}
      placeholder={t(TEXTS.find)}
      autoComplete="off"
      enterKeyHint="search"
      leftSection={<Search />}
      rightSection={sought.trim() && <small aria-live="polite">{count && `${(turn % count) + 1}/${count}`}</small>}
      value={sought}
      onChange={({ currentTarget }) => find(currentTarget.value, 0)}
      onKeyDown={({ key }) => key === 'Enter' && find(sought, turn + 1)}
    />
  );
}
