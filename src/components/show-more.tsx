import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { MAX_PAGE_ROWS } from '@contract/paging';
import { type Texts, useT } from '@/i18n/translate';

const TEXTS = {
  more: { ru: 'Показать ещё', en: 'Show more' },
  moreOf: { ru: 'Показать ещё: {list}', en: 'Show more: {list}' },
  most: { ru: 'Показаны первые {n, number}.', en: 'The first {n, number} are shown.' },
} satisfies Texts;

export const PAGE = 50;

interface ShowMoreProps {
  /** Tells this button from the others on its page. */
  list: string;
  limit: number;
  onLimit: (limit: number) => void;
}

/** Stands under a list that was cut at `limit`. */
export function ShowMore({ list, limit, onLimit }: ShowMoreProps): ReactNode {
  const t = useT();
  if (limit >= MAX_PAGE_ROWS) return <p>{t(TEXTS.most, { n: limit })}</p>;
  return (
    <Button
      variant="default"
      aria-label={t(TEXTS.moreOf, { list })}
      onClick={() => onLimit(Math.min(limit + PAGE, MAX_PAGE_ROWS))}
    >
      {t(TEXTS.more)}
    </Button>
  );
}
