import { Button } from '@mantine/core';
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Availability, Offer } from '@contract/api/search';
import { ActionBar } from '@/components/action-bar';
import { Choices } from '@/components/choices';
import { Problem } from '@/components/problem';
import { Loaded } from '@/components/states';
import { MemberOfferPopup } from '@/entities/account/member-offer-popup';
import { CurrencySelect } from '@/entities/prices/currency';
import type { RoomDraft } from '@/entities/stay-pickers/draft';
import { describeItinerary, describeParties } from '@/entities/stay-pickers/stay-words';
import type { ItineraryEditor } from '@/entities/stay-pickers/use-itinerary';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { scrollToTop } from '@/lib/scroll';
import { useApi } from '@/lib/use-api';
import styles from './booking.module.css';
import { NothingFree } from './nothing-free';
import { RoomCard } from './room-card';

const TEXTS = {
  whichRoom: { ru: 'Какой номер выбираете', en: 'Which room you are choosing' },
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

function Offers({ itinerary, change, found, onDone }: RoomsStepProps & { found: Availability }): ReactNode {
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

  function choose(current: RoomDraft, { category, tariff }: Offer): void {
    // The bed and the cots belong to the category, and the meal to the tariff.
    const kept =
      current.choice?.category === category
        ? { ...current.choice, meal: current.choice.tariff === tariff ? current.choice.meal : undefined }
        : {};
    const chosen = rooms.with(active, { ...current, choice: { ...kept, category, tariff } });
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
      <div className={styles.cards}>
        {categories.map((category) => (
          <RoomCard
            key={category.id}
            category={category}
            offers={offers.filter((offer) => offer.category === category.id)}
            nights={found.nights}
            takenByOthers={rooms.filter((other) => other !== room && other.choice?.category === category.id).length}
            isChosen={(offer) => isChoiceOf(offer, room.choice)}
            onChoose={(offer) => choose(room, offer)}
          />
        ))}
      </div>
    </>
  );
}

export function RoomsStep(props: RoomsStepProps): ReactNode {
  const { itinerary, change, forGuest, onBehalf, onBack } = props;
  const t = useT();
  const format = useFormat();
  const { start, finish, promo } = itinerary;
  const reply = useApi('POST /booking/available', {
    start,
    finish,
    rooms: itinerary.rooms.map((room) => room.party),
    ...(promo && { promo }),
    for_guest: forGuest,
  });
  return (
    <>
      <Loaded reply={reply}>
        {(found) =>
          found.obstacle ? (
            <NothingFree obstacle={found.obstacle} alternatives={found.alternatives} onPick={change} />
          ) : (
            <>
              <Offers {...props} found={found} />
              {!onBehalf && <MemberOfferPopup />}
            </>
          )
        }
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
