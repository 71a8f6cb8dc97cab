import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useT, type Texts } from '@/i18n/translate';
import styles from './profile.module.css';

const TEXTS = { all: { ru: 'Показать все ({count})', en: 'Show all ({count})' } } satisfies Texts;
const SHOWN_AT_FIRST = 5;

interface ShortListProps<Item> {
  items: readonly Item[];
  empty: ReactNode;
  /** Draws one `<li>`. */
  children: (item: Item) => ReactNode;
}

/** The first few items, and the rest on a tap. */
export function ShortList<Item>({ items, empty, children }: ShortListProps<Item>): ReactNode {
  const t = useT();
  const [isWhole, setWhole] = useState(false);
  if (items.length === 0) return empty;
  const shown = isWhole ? items : items.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      <ul className={styles.list}>{shown.map((item) => children(item))}</ul>
      {shown.length < items.length && (
        <Button variant="subtle" onClick={() => setWhole(true)}>
          {t(TEXTS.all, { count: items.length })}
        </Button>
      )}
    </>
  );
}
