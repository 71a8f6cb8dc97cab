import { Button } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty } from '@/components/states';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';

const TEXTS = {
  broken: { ru: 'Не получилось показать страницу', en: 'This page could not be shown' },
  hint: { ru: 'Попробуйте ещё раз или обратитесь к администратору.', en: 'Try again, or ask at reception.' },
} satisfies Texts;

export function BrokenPage(): ReactNode {
  const t = useT();
  return (
    <Empty icon={TriangleAlert} title={t(TEXTS.broken)} hint={t(TEXTS.hint)}>
      <Button onClick={() => location.reload()}>{t(COMMON.retry)}</Button>
    </Empty>
  );
}
