import { Modal, Stack, Text } from '@mantine/core';
import { BedDouble, ExternalLink, Info, ScanQrCode, Smartphone } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { LinkedOffer, LinkedOffers } from '@contract/api/linked-sales';
import { daysBetween } from '@contract/dates';
import { Callout } from '@/components/callout';
import { OutsideLink } from '@/components/outside-link';
import { Panel } from '@/components/page';
import { QrCode } from '@/components/qr-code';
import { Empty, Loaded } from '@/components/states';
import { Converted } from '@/entities/prices/currency';
import { type ItineraryDraft, TWO_ADULTS } from '@/entities/stay-pickers/draft';
import { describeParties } from '@/entities/stay-pickers/stay-words';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { isKiosk, platform } from '@/lib/platform';
import { useApi } from '@/lib/use-api';
import styles from './booking.module.css';
import { CategoryCard } from './category-card';
import cards from './room-card.module.css';

const TEXTS = {
  here: {
    ru: 'Выберите тариф и завершите бронирование на сайте отеля',
    en: 'Choose a rate, and finish booking on the hotel’s website',
  },
  atKiosk: {
    ru: 'Выберите тариф и завершите бронирование на своём телефоне',
    en: 'Choose a rate, and finish booking on your phone',
  },
  forStaff: { ru: 'Эти номера продаёт TravelLine', en: 'TravelLine sells these rooms' },
  arrives: { ru: 'Через пару минут бронь появится здесь.', en: 'The booking shows up here within two minutes.' },
  noDiscounts: {
    ru: 'Скидка клуба, наши промокоды и оплата баллами на них не действуют.',
    en: 'The member discount, our promo codes and points cannot be used for them.',
  },
  oneRoom: {
    ru: 'Цены — за один номер: {guests}. Остальные номера добавьте при бронировании.',
    en: 'Prices are for one room: {guests}. Add the others as you book.',
  },
  stale: {
    ru: 'Цены и наличие — на {when}. Сейчас они могут быть другими.',
    en: 'Prices and availability are as of {when}, and may have changed.',
  },
  noPrices: { ru: 'Сейчас не можем показать цены', en: 'We cannot show the prices just now' },
  seeThere: {
    ru: 'Свободные номера и цены есть на странице бронирования. Даты там нужно выбрать заново.',
    en: 'The booking page shows available rooms and prices. Choose your dates again there.',
  },
  askDesk: { ru: 'Номер подберёт администратор. {phone}', en: 'Reception will find you a room. {phone}' },
  bookThere: { ru: 'Оформите бронь в TravelLine.', en: 'Make the booking in TravelLine.' },
  page: { ru: 'Открыть страницу бронирования', en: 'Open the booking page' },
  tariff: { ru: 'Проживание', en: 'The room' },
  meal: { ru: 'С питанием', en: 'Meals included' },
  free: { ru: 'Бесплатная отмена', en: 'Free cancellation' },
  freeUntil: { ru: 'Бесплатная отмена до {when}', en: 'Free cancellation until {when}' },
  paid: { ru: 'Отмена платная', en: 'Cancellation fee applies' },
  scanTitle: { ru: 'Забронируйте с телефона', en: 'Book on your phone' },
  scan: { ru: 'Наведите камеру на код', en: 'Point your camera at the code' },
  chooseAgain: { ru: 'Даты и номер там нужно выбрать заново.', en: 'Choose the dates and the room again there.' },
  afterwards: {
    ru: 'Через пару минут бронь появится в терминале: нажмите «Заселение» и найдите её по фамилии.',
    en: 'Within two minutes the lobby terminal will have your booking: tap “Check in” and find it by surname.',
  },
} satisfies Texts;

interface OfferProps {
  offer: LinkedOffer;
  name: string;
  itinerary: ItineraryDraft;
  page: string | null;
}

function OfferFacts({ offer, itinerary: { start, finish } }: OfferProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { tariff, has_meal, is_free_to_cancel, free_until, total } = offer;
  const free = free_until === null ? t(TEXTS.free) : t(TEXTS.freeUntil, { when: format.instant(free_until) });
  return (
    <>
      <span className={cards.tariff}>
        {tariff ?? t(TEXTS.tariff)} {has_meal && <small>{t(TEXTS.meal)}</small>}{' '}
        <small data-free={is_free_to_cancel || undefined}>{is_free_to_cancel ? free : t(TEXTS.paid)}</small>
      </span>{' '}
      <span className={cards.price}>
        {format.money(total)}{' '}
        <small>
          <Converted amount={total} />
        </small>
        <small>{format.count('nights', daysBetween(start, finish))}</small>
      </span>
    </>
  );
}

/** A kiosk opens no outside link, so it shows a QR code to continue the booking on a phone. */
function OfferRow(props: OfferProps): ReactNode {
  const { offer, name, itinerary, page } = props;
  const [t, format] = [useT(), useFormat()];
  const [isShown, setShown] = useState(false);
  const link = offer.link ?? page;
  const facts = <OfferFacts {...props} />;

  if (link === null) return <div className={cards.offer}>{facts}</div>;
  if (!isKiosk && !platform.isElectron) {
    return (
      <a href={link} target="_blank" rel="noreferrer">
        {facts}
        <ExternalLink />
      </a>
    );
  }
  return (
    <>
      <button type="button" onClick={() => (isKiosk ? setShown(true) : platform.openLink(link))}>
        {facts}
        {isKiosk ? <ScanQrCode /> : <ExternalLink />}
      </button>
      <Modal opened={isShown} onClose={() => setShown(false)} title={t(TEXTS.scanTitle)} size="30rem">
        <Stack align="center" ta="center" gap="sm">
          <Text fw={600}>
            {name} · {format.dayRange(itinerary.start, itinerary.finish)} · {format.money(offer.total)}
          </Text>
          <QrCode value={link} label={t(TEXTS.scan)} size="16rem" />
          <p>
            {t(TEXTS.scan)}. {offer.link === null && t(TEXTS.chooseAgain)}
          </p>
          <Text c="dimmed">{t(TEXTS.afterwards)}</Text>
        </Stack>
      </Modal>
    </>
  );
}

interface LinkedRoomsProps {
  itinerary: ItineraryDraft;
  onBehalf: boolean;
  /** Shown if the linked system has no room for these dates either. */
  soldOut: ReactNode;
}

function Rooms({ itinerary, onBehalf, soldOut, found }: LinkedRoomsProps & { found: LinkedOffers }): ReactNode {
  const [t, format, { categories, phone }] = [useT(), useFormat(), useHotel()];
  const { offers, stale_since, page } = found;
  const withoutLink = onBehalf ? t(TEXTS.bookThere) : t(TEXTS.askDesk, { phone: phone ?? '' });

  // A stale "no rooms" may be wrong by now, so it is shown as "no prices", not as sold out.
  if (offers === null || (offers.length === 0 && stale_since !== null)) {
    return (
      <Panel>
        <Empty icon={BedDouble} title={t(TEXTS.noPrices)} hint={page ? t(TEXTS.seeThere) : withoutLink}>
          {page && (
            <OutsideLink href={page} size="lg" variant="filled">
              {t(TEXTS.page)}
            </OutsideLink>
          )}
        </Empty>
      </Panel>
    );
  }
  if (offers.length === 0) return soldOut;

  const parties = itinerary.rooms.map(({ party }) => party);
  const hasOwnLinks = offers.every(({ link }) => link !== null);
  const leadsOn = hasOwnLinks || page !== null;
  const title = onBehalf ? t(TEXTS.forStaff) : leadsOn ? t(isKiosk ? TEXTS.atKiosk : TEXTS.here) : withoutLink;
  const notes = [
    stale_since !== null && t(TEXTS.stale, { when: format.instant(stale_since) }),
    onBehalf && `${t(TEXTS.bookThere)} ${t(TEXTS.arrives)}`,
    parties.length > 1 && t(TEXTS.oneRoom, { guests: describeParties(format, parties.slice(0, 1)) }),
    leadsOn && !hasOwnLinks && t(TEXTS.chooseAgain),
    t(TEXTS.noDiscounts),
  ];

  return (
    <>
      <Callout icon={isKiosk && leadsOn ? Smartphone : Info} title={title}>
        {notes.filter(Boolean).join(' ')}
      </Callout>
      <div className={styles.cards}>
        {categories.map((category) => {
          const own = offers.filter((offer) => offer.category === category.id);
          const left = stale_since === null ? Math.max(...own.map(({ free }) => free)) : null;
          return (
            own.length > 0 && (
              <CategoryCard key={category.id} category={category} left={left}>
                {own.map((offer, index) => (
                  <OfferRow key={index} offer={offer} name={category.name} itinerary={itinerary} page={page} />
                ))}
              </CategoryCard>
            )
          );
        })}
      </div>
    </>
  );
}

/** The rooms that a linked system sells, at its prices. They are booked there. */
export function LinkedRooms(props: LinkedRoomsProps): ReactNode {
  const { start, finish, rooms } = props.itinerary;
  const reply = useApi('POST /booking/linked-offers', { start, finish, ...(rooms[0]?.party ?? TWO_ADULTS) });
  return <Loaded reply={reply}>{(found) => <Rooms {...props} found={found} />}</Loaded>;
}
