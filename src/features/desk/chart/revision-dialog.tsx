import { type ReactNode, useState } from 'react';
import type { RoomRevision } from '@contract/api/desk-stays';
import { daysBetween } from '@contract/dates';
import type { Span } from '@contract/spans';
import { Choices } from '@/components/choices';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Row as Line, Rows as Lines } from '@/components/rows';
import { NAMELESS } from '@/entities/desk/booking-list';
import { useQuotedRevision } from '@/entities/desk/use-quoted-revision';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { isRefusal } from '@/lib/api-error';
import { commit } from '@/lib/commit';
import { notices } from '@/lib/notices';
import { QUIETLY } from './deeds';
import type { StayBar } from './moves';
import type { Row } from './rows';
import { placeInWords } from './words';

const TEXTS = {
  title: { ru: 'Изменить бронь: {name}', en: 'Change the stay: {name}' },
  was: { ru: 'Было', en: 'Before' },
  now: { ru: 'Станет', en: 'After' },
  price: { ru: 'Это номер другой категории', en: 'This room is in a different category' },
  booked: { ru: 'По цене категории из брони', en: 'At the booked category’s price' },
  other: { ru: 'По цене «{category}»', en: 'At the price of {category}' },
  group: {
    ru: 'Остальные номера этой брони не меняются. Суммы ниже — за всю бронь.',
    en: 'The booking’s other rooms stay as they are. The amounts below are for the whole booking.',
  },
  saved: { ru: '{name}: бронь изменена', en: '{name}: stay changed' },
} satisfies Texts;

type Placed = Span & { row: Row };

export function Comparison({ was, now }: { was: Placed; now: Placed }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const hasSameDates = was.start === now.start && was.finish === now.finish;
  function line(label: string, { row, start, finish }: Placed): ReactNode {
    const place = placeInWords(row, t);
    const dates = `${format.dayRange(start, finish)} · ${format.count('nights', daysBetween(start, finish))}`;
    // What changes stands out, and the rest is in small print.
    return (
      <Line label={label} hint={hasSameDates ? dates : place}>
        {hasSameDates ? place : dates}
      </Line>
    );
  }
  return (
    <Lines>
      {line(t(TEXTS.was), was)}
      {line(t(TEXTS.now), now)}
    </Lines>
  );
}

interface RevisionDialogProps {
  bar: StayBar;
  from: Row;
  to: Row;
  room: RoomRevision;
  otherCategory?: string;
  /** Waits for the command, says why if it is refused, and ends the drop either way. */
  onFinish: (work: () => Promise<unknown>) => Promise<void>;
  onClose: () => void;
}

/** What a dragged bar's new dates or category cost, before they are saved. */
export function RevisionDialog(props: RevisionDialogProps): ReactNode {
  const { bar, from, to, room, otherCategory, onFinish, onClose } = props;
  const t = useT();
  const { number_booking, stay } = bar;
  const name = bar.label || t(NAMELESS);
  const [category, setCategory] = useState(room.category);
  const { quote, hasBeenPriced, findings, summary, save } = useQuotedRevision(
    { number_booking, status: bar.kind === 'checked_in' ? bar.kind : 'confirmed' },
    { rooms: [{ ...room, category }] },
    {
      send: (terms) =>
        commit('POST /desk/booking/revise', { ...terms, number_booking, version: stay.version }, QUIETLY),
      onNoPrice: (refusal) => void onFinish(() => Promise.reject(refusal)),
    },
  );

  async function confirm(): Promise<void> {
    const saved = save();
    // Only a new price is worth another look. After any other refusal the bar goes back.
    await saved.catch((error: unknown) => {
      if (!isRefusal(error, 'price_changed', 'penalty_changed')) return;
      notices.error(error.message);
      throw error;
    });
    await onFinish(() => saved.then(() => notices.success(t(TEXTS.saved, { name }))));
  }

  if (!hasBeenPriced) return null;
  return (
    <ConfirmDialog
      opened
      title={t(TEXTS.title, { name })}
      confirmLabel={t(COMMON.save)}
      keepLabel={t(COMMON.cancel)}
      disabled={!quote}
      summary={summary}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Comparison
        was={{ ...stay, row: from }}
        now={{ start: room.start ?? stay.start, finish: room.finish ?? stay.finish, row: to }}
      />
      {otherCategory !== undefined && (
        <Choices
          label={t(TEXTS.price)}
          options={[
            { value: 'booked', label: t(TEXTS.booked) },
            { value: 'other', label: t(TEXTS.other, { category: to.category.name }) },
          ]}
          value={category === undefined ? 'booked' : 'other'}
          onChange={(value) => setCategory(value === 'other' ? otherCategory : undefined)}
        />
      )}
      {findings}
      {stay.rooms > 1 && <p>{t(TEXTS.group)}</p>}
    </ConfirmDialog>
  );
}
