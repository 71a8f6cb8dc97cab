import { Alert } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { RoomRevision } from '@contract/api/desk-stays';
import type { Output } from '@contract/api/index';
import { daysBetween } from '@contract/dates';
import { Choices } from '@/components/choices';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Row as Line, Rows as Lines } from '@/components/rows';
import { ChangeSummary } from '@/entities/booking-view/change-summary';
import { WaiverBox } from '@/entities/booking-view/waiver-box';
import { NAMELESS } from '@/entities/desk/booking-list';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { isRefusal } from '@/lib/api-error';
import { commit } from '@/lib/commit';
import { notices } from '@/lib/notices';
import { useAction } from '@/lib/use-action';
import type { StayBar } from './moves';
import type { Row, Span } from './rows';
import { placeInWords } from './words';

const TEXTS = {
  title: { ru: 'Изменить бронь: {name}', en: 'Change the stay: {name}' },
  was: { ru: 'Было', en: 'Before' },
  now: { ru: 'Станет', en: 'After' },
  difference: { ru: 'Разница в цене', en: 'Difference in price' },
  none: { ru: 'нет', en: 'none' },
  price: { ru: 'Это номер другой категории', en: 'This room is of another category' },
  booked: { ru: 'По цене забронированной', en: 'At the booked category’s price' },
  other: { ru: 'По цене «{category}»', en: 'At the price of {category}' },
  group: {
    ru: 'Остальные номера этой брони не меняются. Суммы ниже — за всю бронь.',
    en: 'The booking’s other rooms stay as they are. The sums below are for all of it.',
  },
  doorLost: {
    ru: 'На новые даты назначенный номер занят, поэтому бронь останется без номера.',
    en: 'Its room is not free on the new dates, so the stay will have none assigned.',
  },
  saved: { ru: '{name}: бронь изменена', en: '{name}: the stay is changed' },
} satisfies Texts;

export type RevisionQuote = Output<'POST /desk/booking/revise-quote'>;

type Placed = Span & { row: Row };

export function Comparison({ was, now, children }: { was: Placed; now: Placed; children?: ReactNode }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const line = (label: string, { row, start, finish }: Placed): ReactNode => (
    <Line label={label} hint={placeInWords(row, t)}>
      {format.dayRange(start, finish)} · {format.count('nights', daysBetween(start, finish))}
    </Line>
  );
  return (
    <Lines>
      {line(t(TEXTS.was), was)}
      {line(t(TEXTS.now), now)}
      {children}
    </Lines>
  );
}

interface Terms {
  category?: string;
  isWaived: boolean;
}

interface RevisionDialogProps {
  bar: StayBar;
  from: Row;
  to: Row;
  room: RoomRevision;
  otherCategory?: string;
  /** Of `room` as it stands. */
  quote: RevisionQuote;
  /** Waits for the command, says why if it is refused, and ends the drop either way. */
  onFinish: (work: () => Promise<unknown>) => Promise<void>;
  onClose: () => void;
}

/** What a dragged bar's new dates or category cost, before they are saved. */
export function RevisionDialog(props: RevisionDialogProps): ReactNode {
  const { bar, from, to, room, otherCategory, onFinish, onClose } = props;
  const [t, format] = [useT(), useFormat()];
  const { number_booking, stay } = bar;
  const name = bar.label || t(NAMELESS);
  // Terms change only together with their quote, so the price on screen is always that of what is chosen.
  const [{ terms, quote }, setOffer] = useState<{ terms: Terms; quote: RevisionQuote }>({
    terms: { category: room.category, isWaived: false },
    quote: props.quote,
  });
  const revisionOn = ({ category, isWaived }: Terms): { rooms: RoomRevision[]; waive_penalty: boolean } => ({
    rooms: [{ ...room, category }],
    waive_penalty: isWaived,
  });
  const ask = useAction(async (wanted: Terms) => {
    const answer = await api('POST /desk/booking/revise-quote', { number_booking, ...revisionOn(wanted) });
    setOffer({ terms: wanted, quote: answer });
  });

  async function save(): Promise<void> {
    const seen = { number_booking, version: stay.version, total: quote.price.total, penalty: quote.penalty };
    const saved = commit(
      'POST /desk/booking/revise',
      { ...seen, ...revisionOn(terms) },
      { about: 'entry', failure: null },
    );
    // Only a new price is worth another look. After any other refusal the bar goes back.
    await saved.catch(async (error: unknown) => {
      if (!isRefusal(error, 'price_changed', 'penalty_changed')) return;
      notices.error(error.message);
      await ask.run(terms);
      throw error;
    });
    await onFinish(() => saved.then(() => notices.success(t(TEXTS.saved, { name }))));
  }

  const { difference } = quote;
  return (
    <ConfirmDialog
      opened
      title={t(TEXTS.title, { name })}
      confirmLabel={t(COMMON.save)}
      keepLabel={t(COMMON.cancel)}
      disabled={ask.isBusy}
      summary={<ChangeSummary quote={quote} hasArrived={bar.kind === 'checked_in'} />}
      onConfirm={save}
      onClose={onClose}
    >
      <Comparison
        was={{ ...stay, row: from }}
        now={{ start: room.start ?? stay.start, finish: room.finish ?? stay.finish, row: to }}
      >
        <Line label={t(TEXTS.difference)}>
          {difference === 0 ? t(TEXTS.none) : (difference < 0 ? '−' : '+') + format.money(Math.abs(difference))}
        </Line>
      </Comparison>
      {otherCategory !== undefined && (
        <Choices
          label={t(TEXTS.price)}
          options={[
            { value: 'booked', label: t(TEXTS.booked) },
            { value: 'other', label: t(TEXTS.other, { category: to.category.name }) },
          ]}
          value={terms.category === undefined ? 'booked' : 'other'}
          onChange={(value) => ask.run({ ...terms, category: value === 'other' ? otherCategory : undefined })}
        />
      )}
      {(quote.penalty > 0 || terms.isWaived) && (
        <WaiverBox checked={terms.isWaived} onChange={(isWaived) => ask.run({ ...terms, isWaived })} />
      )}
      {quote.doors_lost.length > 0 && <Alert color="yellow">{t(TEXTS.doorLost)}</Alert>}
      {stay.rooms > 1 && <p>{t(TEXTS.group)}</p>}
    </ConfirmDialog>
  );
}
