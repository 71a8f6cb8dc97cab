import { Button } from '@mantine/core';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { ImportPreview } from '@contract/api/imports';
import { ActionBar } from '@/components/action-bar';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { draft } from './draft';
import { countOf } from './plan-step';

const TEXTS = {
  questions: {
    ru: '{n, plural, one {Остался # вопрос} few {Осталось # вопроса} other {Осталось # вопросов}}',
    en: '{n, plural, one {# question is left} other {# questions are left}}',
  },
  problems: { ru: 'В файле есть ошибки', en: 'The file has mistakes' },
  overbooked: { ru: 'Номеров не хватит', en: 'Not enough rooms' },
  understood: { ru: 'Вопросов нет', en: 'No questions' },
  unsaved: { ru: 'Пока ничего не загружено', en: 'Nothing is imported yet' },
  add: { ru: 'Добавить {n}', en: 'Add {n}' },
  change: { ru: 'Изменить {n}', en: 'Change {n}' },
  cancel: { ru: 'Отменить {n}', en: 'Cancel {n}' },
  nothing: { ru: 'Загружать нечего', en: 'Nothing to import' },
  sums: { ru: 'Новые на {total}, оплачено {paid}', en: 'New: {total}, paid {paid}' },
  withLapsed: {
    ru: 'Новые на {total} (из них отмены и незаезды — {lapsed}), оплачено {paid}',
    en: 'New: {total} (including {lapsed} in cancellations and no-shows), paid {paid}',
  },
  show: { ru: 'Показать', en: 'Show' },
  run: { ru: 'Загрузить', en: 'Import' },
} satisfies Texts;

function showFirstOpen(): void {
  const open = document.querySelector('main [data-open]');
  open?.scrollIntoView({ block: 'center' });
  open?.querySelector<HTMLElement>('select, input')?.focus({ preventScroll: true });
}

interface ImportBarProps {
  preview: ImportPreview;
  isPlan: boolean;
  isBusy: boolean;
  onGo: () => void;
}

/** Names what blocks the import and leads to it, or else offers the next step. */
export const ImportBar = observer(function ImportBar({ preview, isPlan, isBusy, onGo }: ImportBarProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { plan, questions } = preview;
  const isOverbooked = isPlan && plan !== null && plan.overbooking.length > 0 && !draft.terms.allow_overbooking;
  const obstacle =
    questions > 0 ? TEXTS.questions : !plan ? TEXTS.problems : isOverbooked ? TEXTS.overbooked : undefined;
  const deeds = (['add', 'change', 'cancel'] as const).flatMap((outcome) =>
    countOf(plan, outcome) > 0 ? t(TEXTS[outcome], { n: countOf(plan, outcome) }) : [],
  );
  const headline = obstacle
    ? t(obstacle, { n: questions })
    : isPlan
      ? deeds.join(' · ') || t(TEXTS.nothing)
      : t(TEXTS.understood);
  const hasSums = isPlan && plan && countOf(plan, 'add') > 0;
  return (
    <ActionBar
      summary={
        <output>
          <strong>{headline}</strong>
          <small>
            {hasSums
              ? t(plan.lapsed > 0 ? TEXTS.withLapsed : TEXTS.sums, {
                  total: format.money(plan.total),
                  lapsed: format.money(plan.lapsed),
                  paid: format.money(plan.paid),
                })
              : t(TEXTS.unsaved)}
          </small>
        </output>
      }
    >
      {obstacle ? (
        <Button size="lg" variant="default" loading={isBusy} onClick={showFirstOpen}>
          {t(TEXTS.show)}
        </Button>
      ) : (
        <Button size="lg" loading={isPlan && isBusy} disabled={isPlan && deeds.length === 0} onClick={onGo}>
          {t(isPlan ? TEXTS.run : COMMON.next)}
        </Button>
      )}
    </ActionBar>
  );
});
