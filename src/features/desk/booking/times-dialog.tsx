import { Alert } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import checkTimes from 'virtual:form/deskTimes';
import type { RoomRevision } from '@contract/api/desk-stays';
import type { FormValues } from '@contract/api/index';
import { FieldGrid } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { MoneyField, TimeField } from '@/components/form/read-fields';
import { ValuesWatch } from '@/components/form/values-watch';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { notices } from '@/lib/notices';
import { RoomTicks, useTicks } from './room-ticks';
import type { DialogProps } from './use-command';
import { useRevision } from './use-revision';

const TEXTS = {
  title: { ru: 'Ранний заезд и поздний выезд', en: 'Early check-in and late check-out' },
  checkIn: { ru: 'Заезд с (обычно {time})', en: 'Check-in from (usually {time})' },
  checkOut: { ru: 'Выезд до (обычно {time})', en: 'Check-out by (usually {time})' },
  earlyPrice: { ru: 'Цена раннего заезда', en: 'Early check-in price' },
  latePrice: { ru: 'Цена позднего выезда', en: 'Late check-out price' },
  listed: { ru: 'По тарифу отеля', en: 'The hotel’s price' },
  saved: { ru: 'Время сохранено', en: 'Times saved' },
  notBeyond: {
    ru: 'Заезд может быть только раньше {checkIn}, а выезд — позже {checkOut}. Время вводится в 24-часовом формате.',
    en: 'Check-in can only be before {checkIn}, and check-out after {checkOut}. Times are on the 24-hour clock.',
  },
} satisfies Texts;

type Times = FormValues<'deskTimes'>;

export function TimesDialog(props: DialogProps): ReactNode {
  const [t, hotel] = [useT(), useHotel()];
  const ticks = useTicks(props, 'extend');
  const [first] = ticks.offered;
  const initial = { check_in: first?.check_in ?? hotel.check_in, check_out: first?.check_out ?? hotel.check_out };
  const [times, setTimes] = useState<Times>(initial);
  const isAwaited = ticks.offered.some(({ status }) => status === 'confirmed');
  const isRead = checkTimes(times);
  const isUsualOrBeyond = times.check_in <= hotel.check_in && times.check_out >= hotel.check_out;

  // A time that was not touched stays each room's own.
  const wish = (edge: 'check_in' | 'check_out', price: number | undefined): RoomRevision['early'] =>
    times[edge] === initial[edge] && price === undefined ? undefined : { time: times[edge], price };
  const rooms = ticks.ticked.map(({ position, status }) => ({
    position,
    early: status === 'confirmed' ? wish('check_in', times.early_price) : undefined,
    late: wish('check_out', times.late_price),
  }));
  const isAsked = isRead && isUsualOrBeyond && rooms.length > 0;
  const { quote, news, findings, summary, save } = useRevision(props.page, isAsked ? { rooms } : null);

  return (
    <FormDialog<Times>
      title={t(TEXTS.title)}
      submitLabel={t(COMMON.save)}
      check={checkTimes}
      initialValues={initial}
      disabled={isRead && (!quote || quote.is_same)}
      summary={summary}
      onSubmit={() => save().then(() => notices.success(TEXTS.saved))}
      onClose={props.onClose}
    >
      <ValuesWatch onChange={setTimes} />
      {news}
      {props.page.stays.length > 1 && <RoomTicks ticks={ticks} />}
      <FieldGrid>
        {isAwaited && (
          <>
            <TimeField name="check_in" label={t(TEXTS.checkIn, { time: hotel.check_in })} />
            <MoneyField
              name="early_price"
              label={t(TEXTS.earlyPrice)}
              placeholder={t(TEXTS.listed)}
              data-autofocus={undefined}
            />
          </>
        )}
        <TimeField name="check_out" label={t(TEXTS.checkOut, { time: hotel.check_out })} />
        <MoneyField
          name="late_price"
          label={t(TEXTS.latePrice)}
          placeholder={t(TEXTS.listed)}
          data-autofocus={undefined}
        />
      </FieldGrid>
      {isRead && !isUsualOrBeyond && (
        <Alert color="yellow">{t(TEXTS.notBeyond, { checkIn: hotel.check_in, checkOut: hotel.check_out })}</Alert>
      )}
      {findings}
    </FormDialog>
  );
}
