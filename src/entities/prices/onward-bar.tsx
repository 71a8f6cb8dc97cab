import { Button } from '@mantine/core';
import { ArrowDown } from 'lucide-react';
import { type ReactNode, type RefObject, useEffect, useState } from 'react';
import type { Kopecks } from '@contract/money';
import { ActionBar } from '@/components/action-bar';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';

const TEXTS = {
  total: { ru: 'Итого {sum}', en: 'Total {sum}' },
  onward: { ru: 'Далее', en: 'Continue' },
} satisfies Texts;

/** The foot of the screen is behind this bar, so it does not count as in view. */
const ABOVE_THE_BAR = { rootMargin: '0px 0px -160px 0px' };

interface OnwardBarProps {
  /** Missing while there is no price. */
  total?: Kopecks;
  note: string;
  /** The part of the form that begins with the way to pay. */
  ending: RefObject<HTMLElement | null>;
  /** Replaces Continue while something else must be chosen first. */
  children?: ReactNode;
}

/** Until the end of the form is in view, shows the running total and leads there. It sends nothing. */
export function OnwardBar({ total, note, ending, children }: OnwardBarProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const [isAtEnd, setAtEnd] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setAtEnd(entries.at(-1)!.isIntersecting), ABOVE_THE_BAR);
    observer.observe(ending.current!);
    return () => observer.disconnect();
  }, [ending]);

  function goToEnd(): void {
    ending.current?.querySelector<HTMLElement>('input:checked')?.focus({ preventScroll: true });
    ending.current?.scrollIntoView();
  }

  const summary = (
    <>
      {total !== undefined && <strong>{t(TEXTS.total, { sum: format.money(total) })}</strong>}
      <small>{note}</small>
    </>
  );
  return (
    <ActionBar isHidden={isAtEnd} summary={summary}>
      {children ?? (
        <Button size="lg" rightSection={<ArrowDown />} onClick={goToEnd}>
          {t(TEXTS.onward)}
        </Button>
      )}
    </ActionBar>
  );
}
