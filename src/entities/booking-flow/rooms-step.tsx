import { Button } from '@mantine/core';
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import type { Itinerary } from '@contract/api/itinerary';
import type { Availability, Offer } from '@contract/api/search';
import { LINKED_SALES } from '@contract/linked-sales';
import { ActionBar } from '@/components/action-bar';
import { Ahead } from '@/components/ahead';
import { Choices } from '@/components/choices';
import { Problem } from '@/components/problem';
import { Loaded } from '@/components/states';
import { MemberOfferPopup } from '@/entities/account/member-offer-popup';
import { CurrencySelect } from '@/entities/prices/currency';
import { itineraryOf, type RoomDraft } from '@/entities/stay-pickers/draft';
import { describeItinerary, describeParties } from '@/entities/stay-pickers/stay-words';
import type { ItineraryEditor } from '@/entities/stay-pickers/use-itinerary';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { scrollToTop } from '@/lib/scroll';
import { useApi } from '@/lib/use-api';
import styles from './booking.module.css';
import { LinkedRooms } from './linked-rooms';
import { NothingFree } from './nothing-free';
import { PromoField } from './promo-field';
import { RestrictedRooms } from './restricted-rooms';
import { RoomCard } from './room-card';
import { searchInput } from './search-input';

const TEXTS = {
  whichRoom: { ru: 'Какой номер выбираете', en: 'Room being chosen' },
  room: { ru: 'Номер {n}: {guests}', en: 'Room {n}: {guests}' },
  notChosen: { ru: 'Ещё не выбран', en: 'Not chosen yet' },
  gone: {
    ru: '«{room}» на эти даты и на столько гостей забронировать нельзя. Выберите другой номер или другие даты.',
    en: '“{room}” cannot be booked for these dates and guests. Choose another room, or other dates.',
  },
  changeDates: { ru: 'Даты и гости', en: 'Dates and guests' },
} satisfies Texts;

interface RoomsStepProps extends ItineraryEditor {
  onBehalf: boolean;
  /** The step that follows a choice, to be drawn ahead. */
  detailsOf: (chosen: Itinerary) => ReactNode;
  onBack: () => void;
  onDone: () => void;
}

const isChoiceOf = (offer: Offer, choice: RoomDraft['choice']): boolean =>
  offer.category === choice?.category && offer.tariff === choice.tariff;

/** A choice that other dates, or other guests, have since made impossible is dropped. */
function stillOffered(rooms: readonly RoomDraft[], found: Availability): RoomDraft[] {
  return rooms.map((room, index) =>
    found.rooms[index]?.offers.some((offer) => isChoiceOf(offer, room.choice)) ? room : { ...room, choice: null },
  );
}

/** Each offer that is prepared ahead costs one call. */
const MAX_OFFERS_AHEAD = 12;

function withOffer(room: RoomDraft, { category, tariff }: Offer): RoomDraft {
  // The bed and the cots belong to the category, and the meal to the tariff.
  const kept =
    room.choice?.category === category
      ? { ...room.choice, meal: room.choice.tariff === tariff ? room.choice.meal : undefined }
      : {};
  return { ...room, choice: { ...kept, category, tariff } };
}

/** Reads an offer's quote ahead. Drawing the details of the first offer is enough to warm up the rest. */
function QuoteOf({ chosen, forGuest }: { chosen: Itinerary; forGuest?: number }): null {
  useApi('POST /booking/quote', { ...chosen, for_guest: forGuest });
  return null;
}

function Offers({
  itinerary,
  change,
  forGuest,
  found,
  detailsOf,
  onDone,
}: RoomsStepProps & { found: Availability }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { categories } = useHotel();
  const rooms = stillOffered(itinerary.rooms, found);
  const [active, setActive] = useState(
    Math.max(
      0,
      itinerary.rooms.findIndex(({ choice }, index) => choice && !rooms[index]?.choice),
    ),
  );
  const offers = found.rooms[active]?.offers ?? [];
  const room = rooms[active];
  const gone = room?.choice ? undefined : itinerary.rooms[active]?.choice;
  const isCategoryGone = gone && !offers.some(({ category }) => category === gone.category);
  if (!room) return null;

  const [first, ...others] = offers
    .slice(0, MAX_OFFERS_AHEAD)
    .flatMap((offer) => itineraryOf({ ...itinerary, rooms: rooms.with(active, withOffer(room, offer)) }) ?? []);

  function choose(current: RoomDraft, offer: Offer): void {
    const chosen = rooms.with(active, withOffer(current, offer));
    change({ rooms: chosen });
    const next = chosen.findIndex(({ choice }) => choice === null);
    if (next < 0) return onDone();
    setActive(next);
    scrollToTop();
  }

  return (
    <>
      {rooms.length > 1 && (
        <Choices
          hideLabel
          label={t(TEXTS.whichRoom)}
          value={active}
          onChange={setActive}
          options={rooms.map(({ party, choice }, index) => ({
            value: index,
            label: t(TEXTS.room, { n: index + 1, guests: describeParties(format, [party]) }),
            hint: categories.find(({ id }) => id === choice?.category)?.name ?? t(TEXTS.notChosen),
          }))}
        />
      )}
      {isCategoryGone && (
        <Problem>{t(TEXTS.gone, { room: categories.find(({ id }) => id === gone.category)?.name ?? '' })}</Problem>
      )}
      <RestrictedRooms restrictions={found.restrictions ?? []} onPick={change} />
      <div className={styles.cards}>
        {categories.map((category) => (
          <RoomCard
            key={category.id}
            category={category}
            offers={offers.filter((offer) => offer.category === category.id)}
            opened={found.promo?.tariffs ?? []}
            nights={found.nights}
            takenByOthers={rooms.filter((other) => other !== room && other.choice?.category === category.id).length}
            isChosen={(offer) => isChoiceOf(offer, room.choice)}
            onChoose={(offer) => choose(room, offer)}
          />
        ))}
      </div>
      <Ahead>
        {others.map((chosen, index) => (
          <Suspense key={index}>
            <QuoteOf chosen={chosen} forGuest={forGuest} />
          </Suspense>
        ))}
        {first && detailsOf(first)}
      </Ahead>
    </>
  );
}

export function RoomsStep(props: RoomsStepProps): ReactNode {
  const { itinerary, change, forGuest, onBehalf, onBack } = props;
  const t = useT();
  const format = useFormat();
  const { features } = useHotel();
  const isLinked = features.includes(LINKED_SALES);
  const { start, finish, promo } = itinerary;
  const reply = useApi('POST /booking/available', { ...searchInput(itinerary), for_guest: forGuest });
  return (
    <>
      {/* A tariff has to be opened before it can be chosen, so its code cannot wait for the last step. */}
      {features.includes('code-tariffs') && !promo && (
        <div className={styles.code}>
          <PromoField value="" result={null} onChange={(code) => change({ promo: code })} />
        </div>
      )}
      <Loaded reply={reply}>
        {(found) => {
          const nothingFree = found.obstacle && <NothingFree {...found} obstacle={found.obstacle} onPick={change} />;
          return (
            <>
              {!found.obstacle && <Offers {...props} found={found} />}
              {!found.obstacle && !onBehalf && <MemberOfferPopup />}
              {isLinked ? <LinkedRooms itinerary={itinerary} onBehalf={onBehalf} soldOut={nothingFree} /> : nothingFree}
            </>
          );
        }}
      </Loaded>
      <ActionBar
        summary={
          <>
            <strong>{format.dayRange(start, finish)}</strong>
            <small>{describeItinerary(format, itinerary)}</small>
          </>
        }
      >
        <CurrencySelect />
        <Button variant="default" leftSection={<ArrowLeft />} onClick={onBack}>
          {t(TEXTS.changeDates)}
        </Button>
      </ActionBar>
    </>
  );
}
