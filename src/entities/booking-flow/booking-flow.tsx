import { observer } from 'mobx-react-lite';
import { type ReactNode, useDeferredValue, useEffect, useEffectEvent, useLayoutEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { NewBooking } from '@contract/api/bookings';
import type { CallingGuest } from '@contract/api/kiosks';
import { Page } from '@/components/page';
import { Loading } from '@/components/states';
import { BookingDraft, guestDraft, itineraryOf } from '@/entities/stay-pickers/draft';
import { useItinerary } from '@/entities/stay-pickers/use-itinerary';
import { type Texts, useT } from '@/i18n/translate';
import { isKiosk, platform } from '@/lib/platform';
import { scrollToTop } from '@/lib/scroll';
import { session } from '@/lib/session';
import { refresh } from '@/lib/use-api';
import { Confirmation } from './confirmation';
import { DatesStep } from './dates-step';
import { DetailsStep } from './details-step';
import { itineraryFromLink } from './link-query';
import { OfferNote } from './offer-note';
import { RoomsStep } from './rooms-step';
import { type Step, StepList } from './step-list';
import { TakenDialog } from './taken-dialog';
import { useBooking } from './use-booking';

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
  const draft = onBehalf?.draft ?? guestDraft;
  const editor = { ...useItinerary(draft), forGuest: onBehalf?.member?.user_id };

  const [query, setQuery] = useSearchParams();
  const chosen = itineraryOf(editor.itinerary);
  const asked = query.get('step');
  const step: Step =
    asked === 'details' && chosen ? 'details' : asked === 'rooms' || asked === 'details' ? 'rooms' : 'dates';
  // A whole screen is slow to draw, so its title answers the tap and the rest follows.
  const drawn = useDeferredValue(step) === step ? step : null;
  const booked = query.get('booked');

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
  useEffect(() => followLink(search), [search]);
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

  if (booked) return <Confirmation number={booked} />;
  // The last room may be this very guest's by now, so nothing is asked about it meanwhile.
  if (isResuming) return <Loading />;
  return (
    <Page title={t(TITLES[step])} actions={<StepList step={step} canFinish={chosen !== null} onGo={goTo} />}>
      {step !== 'details' && editor.itinerary.promo && <OfferNote {...editor} picksDates={draft.areDatesOpen} />}
      {drawn === null && <Loading />}
      {drawn === 'dates' && <DatesStep {...editor} onDone={() => goTo('rooms')} />}
      {drawn === 'rooms' && (
        <RoomsStep
          {...editor}
          onBehalf={onBehalf !== undefined}
          onBack={() => goTo('dates')}
          onDone={() => goTo('details')}
        />
      )}
      {drawn === 'details' && chosen && (
        <DetailsStep
          {...editor}
          chosen={chosen}
          draft={draft}
          onBehalf={onBehalf !== undefined}
          member={onBehalf?.member}
          onBack={() => goTo('rooms')}
          onRefused={onSoldOut}
          onConfirm={confirm}
        />
      )}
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
