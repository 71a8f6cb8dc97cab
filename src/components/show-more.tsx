import { Button, type ButtonProps } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { MAX_PAGE_ROWS } from '@contract/paging';
import { type Texts, useT } from '@/i18n/translate';

const TEXTS = {
  more: { ru: 'Показать ещё', en: 'Show more' },
  moreOf: { ru: 'Показать ещё: {list}', en: 'Show more: {list}' },
  rest: { ru: 'Показать ещё {n}', en: 'Show {n} more' },
  most: { ru: 'Показаны первые {n, number}.', en: 'The first {n, number} are shown.' },
} satisfies Texts;

export const PAGE = 50;

interface ShowMoreProps extends ButtonProps {
  /** The list's name, by which a screen reader tells this button from the others on its page. */
  list: string;
  limit: number;
  onLimit: (limit: number) => void;
}

/** Stands under a list that the server cut at `limit`. */
export function ShowMore({ list, limit, onLimit, ...look }: ShowMoreProps): ReactNode {
  const t = useT();
  if (limit >= MAX_PAGE_ROWS) return <p>{t(TEXTS.most, { n: limit })}</p>;
  return (
    <Button
      variant="default"
      {...look}
      aria-label={t(TEXTS.moreOf, { list })}
      onClick={() => onLimit(Math.min(limit + PAGE, MAX_PAGE_ROWS))}
    >
      {t(TEXTS.more)}
    </Button>
  );
}

/** For a list that has been loaded whole: its `first` items, and a button that shows the rest while any are hidden. */
export function useFirstItems<Item>(
  items: readonly Item[],
  first: number,
): [shown: readonly Item[], button: ReactNode] {
  const t = useT();
  const [isWhole, setWhole] = useState(false);
  if (isWhole || items.length <= first) return [items, null];
  const button = (
    <Button variant="subtle" onClick={() => setWhole(true)}>
      {t(TEXTS.rest, { n: items.length - first })}
    </Button>
  );
  return [items.slice(0, first), button];
}
