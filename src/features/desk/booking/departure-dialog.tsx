import { Alert } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { addDays, type Day } from '@contract/dates';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Row, Rows } from '@/components/rows';
import { DayStepper } from '@/entities/desk/day-stepper';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import { notices } from '@/lib/notices';
import { useApi } from '@/lib/use-api';
import { type DialogProps, useCommand } from './use-command';

const TEXTS = {
  title: { ru: 'Новая дата выезда', en: 'A new departure date' },
  saved: { ru: 'Дата выезда изменена', en: 'The departure date is changed' },
  stay: { ru: 'Проживание', en: 'The stay' },
  difference: { ru: 'Разница в цене', en: 'Difference in price' },
  penalty: { ru: 'Штраф', en: 'Penalty' },
  toPay: { ru: 'Останется оплатить', en: 'Left to pay' },
  refund: { ru: 'Вернуть гостю', en: 'To give back' },
} satisfies Texts;

function DepartureDialog({ page, onClose, proposed }: DialogProps & { proposed: Day }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { max_nights } = useHotel();
  const { send, news } = useCommand(page);
  const { number_booking, start } = page.booking;
  const [finish, setFinish] = useState(proposed);
  const {
    data: quote,
    error,
    isLoading,
    mutate,
  } = useApi('POST /booking/mypricebooking', { number_booking, finish }, { quiet: true, keepPreviousData: true });

  async function save(): Promise<void> {
    const agreed = { total: quote?.price.total, penalty: quote?.penalty };
    await send((seen) => api('POST /booking/changebooking', { ...seen, ...agreed, changed: { finish } })).catch(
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
      disabled={!quote || quote.is_same || isLoading || error !== undefined}
      onConfirm={save}
      onClose={onClose}
    >
      {news}
      <DayStepper day={finish} step={1} last={addDays(start, max_nights)} onChange={setFinish} />
      {error && <Alert color="red">{error.message.replace(/^\w+: /, '')}</Alert>}
      {quote && !error && (
        <Rows>
          <Row
            label={t(TEXTS.stay)}
            hint={`${format.dayRange(start, quote.price.finish)} · ${format.count('nights', quote.price.nights)}`}
          >
            {format.money(quote.price.total)}
          </Row>
          <Row label={t(TEXTS.difference)}>
            {quote.difference < 0 ? '−' : '+'}
            {format.money(Math.abs(quote.difference))}
          </Row>
          {quote.penalty > 0 && <Row label={t(TEXTS.penalty)}>{format.money(quote.penalty)}</Row>}
          <Row label={t(quote.refund > 0 ? TEXTS.refund : TEXTS.toPay)} look="total">
            {format.money(quote.refund || quote.to_pay)}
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
