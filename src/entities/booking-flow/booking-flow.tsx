import { observer } from 'mobx-react-lite';
import { type ReactNode, useEffectEvent, useLayoutEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { NewBooking } from '@contract/api/bookings';
import type { Itinerary } from '@contract/api/itinerary';
import type { CallingGuest } from '@contract/api/kiosks';
import { NO_OWN_SALES } from '@contract/linked-sales';
import { Ahead } from '@/components/ahead';
import { Page } from '@/components/page';
import { Loading } from '@/components/states';
import { BookingDraft, guestDraft, itineraryOf } from '@/entities/stay-pickers/draft';
import { useItinerary } from '@/entities/stay-pickers/use-itinerary';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { isKiosk, platform } from '@/lib/platform';
import { scrollToTop } from '@/lib/scroll';
import { session } from '@/lib/session';
import { refresh } from '@/lib/use-api';
import { DatesStep } from './dates-step';
import { itineraryFromLink } from './link-query';
import { OfferNote } from './offer-note';
import { RoomsStep } from './rooms-step';
import { type Step, StepList } from './step-list';
import { TakenDialog } from './taken-dialog';
import { useBooking } from './use-booking';
import { useLaterSteps } from './use-later-steps';

const TITLES = {
  dates: { ru: 'Когда вас ждать?', en: 'When shall we expect you?' },
  rooms: { ru: 'Выберите номер', en: 'Choose your room' },
  details: { ru: 'Почти готово', en: 'Almost there' },
} satisfies Texts;

interface OnBehalf {
  draft: BookingDraft;
  /** The guest who was signed in at the kiosk that the draft came from. */
  member: CallingGuest | null;
  /** Takes the place of the confirmation. `wasBooked`: someone else had booked the draft first. */
  onBooked: (number: string, wasBooked: boolean) => void;
  /** Asked as Confirm is pressed. With false nothing is booked, and the screen has said why. */
  mayBook?: (request: NewBooking) => Promise<boolean>;
}

interface BookingFlowProps {
  /** Staff are booking for a guest, so nothing comes from their own profile. */
  onBehalf?: OnBehalf;
}

/** The three steps and the confirmation. The step is in the address, so Back works; the choices are in the draft. */
export const BookingFlow = observer(function BookingFlow({ onBehalf }: BookingFlowProps): ReactNode {
  const t = useT();
  const sellsRooms = !useHotel().features.includes(NO_OWN_SALES);
  const draft = onBehalf?.draft ?? guestDraft;
  const editor = { ...useItinerary(draft), forGuest: onBehalf?.member?.user_id };

  const [query, setQuery] = useSearchParams();
  const chosen = itineraryOf(editor.itinerary);
  const asked = query.get('step');
  const step: Step =
    asked === 'details' && chosen ? 'details' : asked === 'rooms' || asked === 'details' ? 'rooms' : 'dates';
  const booked = query.get('booked');
  // A link with dates is about to lead to the rooms, so the calendar is not drawn on the way.
  const isPassing = itineraryFromLink(query)?.start !== undefined;
  const later = useLaterSteps(!isPassing, step === 'details' || booked !== null);

  function goTo(next: Step, replace = false): void {
    const kept = [...query].filter(([name]) => !['start', 'finish', 'adults', 'promo', 'step'].includes(name));
    setQuery([...kept, ['step', next]], { replace });
  }

  const followLink = useEffectEvent((search: string) => {
    const linked = itineraryFromLink(new URLSearchParams(search));
    if (!linked) return;
    editor.change(linked);
    if (linked.promo && !linked.start) draft.leaveDatesOpen();
    goTo(linked.start ? 'rooms' : 'dates', true);
  });
  const search = query.toString();
  useLayoutEffect(() => followLink(search), [search]);
  useLayoutEffect(scrollToTop, [step, booked]);

  function finish(number: string, wasBooked: boolean): void {
    if (onBehalf) onBehalf.onBooked(number, wasBooked);
    else setQuery({ booked: number }, { replace: true });
    draft.clear();
    session.noteBooking();
    void refresh('GET /user/info', 'GET /user/trips', 'GET /booking/list');
  }

  const onSoldOut = (): void => goTo('rooms', true);
  const { book, isResuming, taken, forgetTaken } = useBooking(draft, { onBooked: finish, onSoldOut });

  async function confirm(request: NewBooking): Promise<void> {
    if (!onBehalf?.mayBook || (await onBehalf.mayBook(request))) await book(request);
  }

  const detailsOf = (itinerary: Itinerary): ReactNode =>
    later ? (
      <later.DetailsStep
        {...editor}
        chosen={itinerary}
        draft={draft}
        onBehalf={onBehalf !== undefined}
        member={onBehalf?.member}
        onBack={() => goTo('rooms')}
        onRefused={onSoldOut}
        onConfirm={confirm}
      />
    ) : (
      <Loading />
    );
  const rooms = (
    <RoomsStep
      {...editor}
      onBehalf={onBehalf !== undefined}
      detailsOf={detailsOf}
      onBack={() => goTo('dates')}
      onDone={() => goTo('details')}
    />
  );

  if (isPassing) return null;
  if (booked) return later ? <later.Confirmation number={booked} /> : <Loading />;
  // The last room may be this very guest's by now, so nothing is asked about it meanwhile.
  if (isResuming) return <Loading />;
  return (
    <Page title={t(TITLES[step])} actions={<StepList step={step} canFinish={chosen !== null} onGo={goTo} />}>
      {step !== 'details' && sellsRooms && editor.itinerary.promo && (
        <OfferNote {...editor} picksDates={draft.areDatesOpen} />
      )}
      {step === 'dates' && <DatesStep {...editor} onDone={() => goTo('rooms')} />}
      {step === 'dates' && <Ahead>{rooms}</Ahead>}
      {step === 'rooms' && rooms}
      {step === 'details' && chosen && detailsOf(chosen)}
      {taken && (
        <TakenDialog
          booking={taken}
          onAccept={() => {
            forgetTaken();
            if (isKiosk && !onBehalf) platform.endVisit();
            else finish(taken.number_booking, true);
          }}
          onAnother={() => {
            draft.rename();
            forgetTaken();
          }}
          onClose={forgetTaken}
        />
      )}
    </Page>
  );
});
