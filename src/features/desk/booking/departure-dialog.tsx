import { Alert } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { addDays, type Day } from '@contract/dates';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Row, Rows } from '@/components/rows';
import { ChangeSummary, termsSeen } from '@/entities/booking-view/change-summary';
import { DayStepper } from '@/entities/desk/day-stepper';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { notices } from '@/lib/notices';
import { useApi } from '@/lib/use-api';
import { type DialogProps, useCommand } from './use-command';

const TEXTS = {
  title: { ru: 'Новая дата выезда', en: 'A new departure date' },
  saved: { ru: 'Дата выезда изменена', en: 'The departure date is changed' },
  difference: { ru: 'Разница в цене', en: 'Difference in price' },
  stay: { ru: 'Проживание', en: 'The stay' },
} satisfies Texts;

function DepartureDialog({ page, onClose, proposed }: DialogProps & { proposed: Day }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { max_nights } = useHotel();
  const { send, news } = useCommand(page);
  const { number_booking, start } = page.booking;
  const [finish, setFinish] = useState(proposed);
  const [isUnread, setUnread] = useState(false);
  const {
    data: quote,
    error,
    isLoading,
    mutate,
  } = useApi('POST /booking/mypricebooking', { number_booking, finish }, { quiet: true, keepPreviousData: true });

  const shown = error || isUnread ? undefined : quote;

  async function save(): Promise<void> {
    await send('POST /booking/changebooking', { ...(quote && termsSeen(quote)), changed: { finish } }).catch(
      (refusal: unknown) => {
        void mutate();
        throw refusal;
      },
    );
    notices.success(TEXTS.saved);
  }

  return (
    <ConfirmDialog
      opened
      title={t(TEXTS.title)}
      confirmLabel={t(COMMON.save)}
      disabled={!shown || shown.is_same || isLoading}
      summary={shown && <ChangeSummary quote={shown} hasArrived={page.booking.status === 'checked_in'} />}
      onConfirm={save}
      onClose={onClose}
    >
      {news}
      <DayStepper
        day={finish}
        step={1}
        first={addDays(start, 1)}
        last={addDays(start, max_nights)}
        onChange={setFinish}
        onUnread={setUnread}
      />
      {error && !isUnread && <Alert color="red">{error.message.replace(/^\w+: /, '')}</Alert>}
      {shown && (
        <Rows>
          <Row
            label={t(TEXTS.stay)}
            hint={`${format.dayRange(start, shown.price.finish)} · ${format.count('nights', shown.price.nights)}`}
          >
            {format.money(shown.price.total)}
          </Row>
          <Row label={t(TEXTS.difference)}>
            {shown.difference < 0 ? '−' : '+'}
            {format.money(Math.abs(shown.difference))}
          </Row>
        </Rows>
      )}
    </ConfirmDialog>
  );
}

export function ExtendDialog(props: DialogProps): ReactNode {
  const { today } = useHotel();
  const { finish } = props.page.booking;
  return <DepartureDialog {...props} proposed={addDays(finish < today ? today : finish, 1)} />;
}

/** For an early departure, so that the bill holds only the nights slept; one at least. */
export function ShortenDialog(props: DialogProps): ReactNode {
  const { today } = useHotel();
  const { start } = props.page.booking;
  return <DepartureDialog {...props} proposed={today > start ? today : addDays(start, 1)} />;
}
