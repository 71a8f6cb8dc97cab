import { Alert, Button, type ButtonProps, Modal, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { FeedStay } from '@contract/api/feeds';
import { daysBetween } from '@contract/dates';
import { Loaded } from '@/components/states';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { commit } from '@/lib/commit';
import { notices } from '@/lib/notices';
import { bookingPath } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { refresh, useApi } from '@/lib/use-api';
import { useReturnFocus } from '@/lib/use-return-focus';
import { NAMELESS } from './booking-list';

const TEXTS = {
  title: { ru: 'Бронь с площадки', en: 'A stay from a channel' },
  book: { ru: 'Оформить бронь', en: 'Make a booking' },
  tie: { ru: 'Это бронь № {number}', en: 'This is booking {number}' },
  notBooked: { ru: 'Бронь не оформлена', en: 'Booking not made' },
  booked: { ru: 'Бронь оформлена', en: 'Booking made' },
  tied: { ru: 'Бронь связана с площадкой', en: 'The booking is linked to its channel' },
  code: { ru: 'Номер брони на площадке: {code}', en: 'The channel’s number: {code}' },
  unbooked: {
    ru: 'Номер уже снят с продажи. Оформите бронь, чтобы заселить гостя. Имя и цену посмотрите на площадке: в календаре их нет.',
    en: 'The room is already off sale. Make a booking to check the guest in. A calendar gives no name or price, so look them up on the channel.',
  },
  twin: {
    ru: 'Похоже, эта бронь уже внесена ({guest}). Свяжите их, чтобы номер не считался дважды.',
    en: 'This stay seems to be entered already ({guest}). Link the two, so that the room counts once.',
  },
  gone: { ru: 'На площадке «{channel}» этой брони больше нет', en: '{channel} no longer has this stay' },
  moved: { ru: 'На площадке «{channel}» другие даты: {dates}', en: '{channel} has it for {dates}' },
  goneAdvice: {
    ru: 'Проверьте бронь на площадке. Если гость её отменил, отмените и здесь: до тех пор номер занят.',
    en: 'Look it up on the channel. If the guest has cancelled, cancel it here too: until then the room is taken.',
  },
  movedAdvice: {
    ru: 'У нас бронь на {dates}. Измените даты здесь или на площадке: пока они расходятся, заняты и те и другие ночи.',
    en: 'The booking here is for {dates}. Change the dates here or on the channel: while they differ, both sets of nights are taken.',
  },
  open: { ru: 'Открыть бронь № {number}', en: 'Open booking {number}' },
  keep: { ru: 'Оставить как есть', en: 'Leave it as it is' },
  masked: {
    ru: 'Эти ночи закрыты на площадке и без этой брони, поэтому её отмена может быть не видна в календаре.',
    en: 'These nights are closed on the channel even without this stay, so its calendar may not show a cancellation.',
  },
  cancelled: { ru: 'На площадке этой брони нет', en: 'The channel has no such stay' },
} satisfies Texts;

export function useNewsInWords(): (stay: FeedStay) => string {
  const [t, format] = [useT(), useFormat()];
  return ({ news, channel, start, finish }) =>
    t(news === 'gone' ? TEXTS.gone : TEXTS.moved, { channel, dates: format.dayRange(start, finish) });
}

export function BookStayButton({ stay, ...look }: ButtonProps & { stay: FeedStay }): ReactNode {
  const [t, navigate] = [useT(), useNavigate()];
  const { id, start, finish, twin } = stay;
  const book = useAction(async () => {
    const options = { about: 'booking', failure: TEXTS.notBooked } as const;
    const { number_booking } = await commit('POST /desk/feed-stay/book', { id, start, finish }, options);
    notices.success(twin ? TEXTS.tied : TEXTS.booked);
    await navigate(bookingPath(number_booking));
    void refresh('GET /desk/feed-stays', 'GET /desk/feed-stay');
  });
  return (
    <Button {...look} loading={book.isBusy} onClick={() => book.run()}>
      {twin ? t(TEXTS.tie, { number: twin.number_booking }) : t(TEXTS.book)}
    </Button>
  );
}

function StayDetails({ stay, onDone }: { stay: FeedStay; onDone: () => void }): ReactNode {
  const [t, format, inWords] = [useT(), useFormat(), useNewsInWords()];
  const { id, start, finish, booking, twin, news } = stay;
  const keep = useAction(() => api('POST /desk/feed-stay/keep', { id }).then(onDone));
  const release = useAction(() => api('POST /desk/channels/sync', { cancelled: id }).then(onDone));
  return (
    <Stack gap="sm">
      <div>
        <h3>{[stay.channel, booking?.guest || stay.note].filter(Boolean).join(' · ')}</h3>
        <p>
          {format.dayRange(start, finish)} · {format.count('nights', daysBetween(start, finish))} · {stay.category_name}
        </p>
        {stay.code && <p>{t(TEXTS.code, { code: stay.code })}</p>}
      </div>
      {booking && (news === 'gone' || booking.start !== start || booking.finish !== finish) && (
        <Alert color="yellow" title={inWords(stay)}>
          {t(news === 'gone' ? TEXTS.goneAdvice : TEXTS.movedAdvice, {
            dates: format.dayRange(booking.start, booking.finish),
          })}
        </Alert>
      )}
      {booking && (
        <Button component={Link} to={bookingPath(booking.number_booking)}>
          {t(TEXTS.open, { number: booking.number_booking })}
        </Button>
      )}
      {news && (
        <Button variant="default" loading={keep.isBusy} onClick={() => keep.run()}>
          {t(TEXTS.keep)}
        </Button>
      )}
      {!booking && !stay.past && (
        <>
          <p>{twin ? t(TEXTS.twin, { guest: twin.guest || t(NAMELESS) }) : t(TEXTS.unbooked)}</p>
          <BookStayButton stay={stay} />
        </>
      )}
      {stay.masked && !stay.past && news !== 'gone' && (
        <>
          <p>{t(TEXTS.masked)}</p>
          <Button variant="default" loading={release.isBusy} onClick={() => release.run()}>
            {t(TEXTS.cancelled)}
          </Button>
        </>
      )}
    </Stack>
  );
}

export function FeedStayDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const t = useT();
  useReturnFocus();
  const reply = useApi('GET /desk/feed-stay', { id }, { live: ['channels', 'booking'], quiet: true });
  function done(): void {
    onClose();
    void refresh('GET /desk/feed-stays');
  }
  return (
    <Modal opened size="30rem" title={t(TEXTS.title)} onClose={onClose}>
      {reply.error?.status === 404 ? (
        <p>{reply.error.message}</p>
      ) : (
        <Loaded reply={reply}>{(stay) => <StayDetails stay={stay} onDone={done} />}</Loaded>
      )}
    </Modal>
  );
}
