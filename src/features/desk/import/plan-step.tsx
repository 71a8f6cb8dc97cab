import { Checkbox } from '@mantine/core';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { ImportPlan, ImportPreview } from '@contract/api/imports';
import type { ImportOutcome } from '@contract/imports';
import type { Text } from '@contract/language';
import { Panel } from '@/components/page';
import { type Texts, useT } from '@/i18n/translate';
import { BookingList } from './booking-list';
import { draft } from './draft';
import { Notes, Problems } from './findings';
import styles from './import.module.css';

const TEXTS = {
  update: { ru: 'Обновить брони, загруженные раньше', en: 'Update the bookings imported earlier' },
  updateHint: {
    ru: 'Они изменятся или отменятся, как в этом файле. Брони, которые после импорта меняли или оплачивали здесь, останутся как есть',
    en: 'They are changed or cancelled as this file says. Any that were since changed or paid for here stay as they are',
  },
  missing: { ru: 'Отменить брони, которых больше нет в файле', en: 'Cancel the bookings that the file no longer has' },
  missingHint: {
    ru: 'Только будущие заезды в те дни, которые охватывает файл. Отмечайте, если выгрузка полная',
    en: 'Only upcoming arrivals on the days that the file covers. Tick this if the export is complete',
  },
  overbooking: { ru: 'Номеров не хватит', en: 'There are not enough rooms' },
  allow: { ru: 'Всё равно загрузить, с овербукингом', en: 'Import them anyway, and overbook' },
} satisfies Texts;

/** In the order of what needs the user's eye most. */
const OUTCOMES: Record<ImportOutcome, Text> = {
  cancel: { ru: 'Отменятся', en: 'To be cancelled' },
  change: { ru: 'Изменятся', en: 'To be changed' },
  differs: { ru: 'В файле по-другому', en: 'Different in the file' },
  kept: { ru: 'Останутся как есть', en: 'Left as they are' },
  missing: { ru: 'Нет в этом файле', en: 'Not in this file' },
  add: { ru: 'Добавятся', en: 'To be added' },
  same: { ru: 'Уже загружены', en: 'Already here' },
};

export const countOf = (plan: ImportPlan | null, ...outcomes: ImportOutcome[]): number =>
  (plan?.counts ?? []).reduce((total, { outcome, bookings }) => total + (outcomes.includes(outcome) ? bookings : 0), 0);

const UpdateTerms = observer(function UpdateTerms({ plan }: { plan: ImportPlan | null }): ReactNode {
  const t = useT();
  const { update = false, cancel_missing = false } = draft.terms;
  if (!update && countOf(plan, 'differs', 'kept', 'same') === 0) return null;
  return (
    <Panel>
      <Checkbox
        label={t(TEXTS.update)}
        description={t(TEXTS.updateHint)}
        checked={update}
        onChange={({ currentTarget }) => draft.setTerms({ update: currentTarget.checked, cancel_missing: false })}
      />
      {(cancel_missing || countOf(plan, 'missing') > 0) && (
        <Checkbox
          label={t(TEXTS.missing)}
          description={t(TEXTS.missingHint)}
          checked={cancel_missing}
          onChange={({ currentTarget }) => draft.setTerms({ cancel_missing: currentTarget.checked })}
        />
      )}
    </Panel>
  );
});

const Overbooking = observer(function Overbooking({ lines }: { lines: string[] }): ReactNode {
  const t = useT();
  if (lines.length === 0) return null;
  const isAllowed = draft.terms.allow_overbooking ?? false;
  return (
    <div data-open={!isAllowed || undefined}>
      <Panel title={t(TEXTS.overbooking)} className={styles.problems}>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
        <Checkbox
          label={t(TEXTS.allow)}
          checked={isAllowed}
          onChange={({ currentTarget }) => draft.setTerms({ allow_overbooking: currentTarget.checked })}
        />
      </Panel>
    </div>
  );
});

/** What the import will do, booking by booking. */
export function PlanStep({ preview }: { preview: ImportPreview }): ReactNode {
  const t = useT();
  const { plan } = preview;
  const outcomes = (Object.keys(OUTCOMES) as ImportOutcome[]).filter((outcome) => countOf(plan, outcome) > 0);
  return (
    <>
      <UpdateTerms plan={plan} />
      <Problems preview={preview} />
      <Overbooking lines={plan?.overbooking ?? []} />
      {outcomes.map((outcome) => (
        <Panel
          key={outcome}
          title={
            <>
              {t(OUTCOMES[outcome])}{' '}
              <span className={styles.count} data-outcome-count={outcome}>
                {countOf(plan, outcome)}
              </span>
            </>
          }
        >
          <BookingList
            bookings={plan?.bookings.filter((booking) => booking.outcome === outcome) ?? []}
            count={countOf(plan, outcome)}
          />
        </Panel>
      ))}
      <Notes notes={preview.notes} />
    </>
  );
}
