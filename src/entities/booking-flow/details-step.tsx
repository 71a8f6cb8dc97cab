import { Stack } from '@mantine/core';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { useForm } from 'react-final-form';
import check from 'virtual:form/checkout';
import checkAtDesk from 'virtual:form/deskCheckout';
import type { NewBooking } from '@contract/api/bookings';
import type { Itinerary } from '@contract/api/itinerary';
import type { CallingGuest } from '@contract/api/kiosks';
import type { Quote } from '@contract/api/search';
import { SchemaForm } from '@/components/form/schema-form';
import { Panel, WithAside } from '@/components/page';
import { Loaded, Loading } from '@/components/states';
import { OnwardBar } from '@/entities/prices/onward-bar';
import type { BookingDraft, Details, TypedDetails } from '@/entities/stay-pickers/draft';
import { ExtrasPicker } from '@/entities/stay-pickers/extras-picker';
import { RoomOptions } from '@/entities/stay-pickers/room-options';
import { describeItinerary } from '@/entities/stay-pickers/stay-words';
import type { ItineraryEditor } from '@/entities/stay-pickers/use-itinerary';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { notices } from '@/lib/notices';
import { useApi } from '@/lib/use-api';
import { useUser } from '@/lib/user';
import styles from './booking.module.css';
import { DetailsBar } from './details-bar';
import { DiscountsPanel } from './discounts-panel';
import { ArrivalFields, GuestFields } from './guest-fields';
import { PaymentFields } from './payment-fields';
import { Summary } from './summary';

const TEXTS = {
  tariffGone: {
    ru: 'Выбранный тариф больше недоступен. Выберите другой',
    en: 'The rate that you chose is no longer available. Choose another',
  },
} satisfies Texts;

interface DetailsStepProps extends ItineraryEditor {
  chosen: Itinerary;
  draft: BookingDraft;
  onBehalf: boolean;
  member?: CallingGuest | null;
  onBack: () => void;
  /** The chosen rooms cannot be booked, and the guest has been told why. */
  onRefused: () => void;
  onConfirm: (request: NewBooking) => Promise<void>;
}

function startingDetails(typed: TypedDetails, account: Details['guest'] | null): Partial<Details> {
  const known = account && { name: account.name, surname: account.surname, phone: account.phone, email: account.email };
  const filled = Object.entries(known || {}).filter(([, value]) => value !== '');
  return { ...typed, guest: { ...Object.fromEntries(filled), ...typed.guest } as Details['guest'] };
}

/** Copies each keystroke to the draft, so that Back and a sign-in lose nothing. */
function KeepInDraft({ draft }: { draft: BookingDraft }): null {
  const form = useForm<TypedDetails>();
  useEffect(() => form.subscribe(({ values }) => draft.setDetails(values ?? {}), { values: true }), [form, draft]);
  return null;
}

function Checkout({ quote, isStale, ...props }: DetailsStepProps & { quote: Quote; isStale: boolean }): ReactNode {
  const { itinerary, change, chosen, onBehalf, onBack } = props;
  const format = useFormat();
  const end = useRef<HTMLDivElement>(null);
  // Confirm comes last and does not float, so nobody reaches it before the way to pay and the consent.
  const ending = (
    <Stack ref={end} gap="var(--gap)">
      <PaymentFields quote={quote} />
      <DetailsBar quote={quote} itinerary={itinerary} isStale={isStale} onBack={onBack} />
    </Stack>
  );
  return (
    <Stack gap="var(--gap)">
      <WithAside aside={<Summary quote={quote} itinerary={itinerary} />} ending={ending}>
        <GuestFields needsEmail={!onBehalf} />
        {chosen.rooms.map((room, index) => (
          <Panel key={index} title={quote.rooms[index]?.category_name} className={styles.options}>
            <RoomOptions
              room={room}
              start={itinerary.start}
              finish={itinerary.finish}
              priced={quote.rooms[index]}
              onChange={(changes) =>
                change({
                  rooms: itinerary.rooms.map((other, place) =>
                    place === index && other.choice ? { ...other, choice: { ...other.choice, ...changes } } : other,
                  ),
                })
              }
            />
          </Panel>
        ))}
        <ExtrasPicker start={itinerary.start} chosen={itinerary.extras} onChange={(extras) => change({ extras })} />
        <ArrivalFields start={itinerary.start} />
        <DiscountsPanel
          quote={quote}
          promo={itinerary.promo}
          points={itinerary.points}
          onChange={change}
          onChooseTariff={onBack}
        />
      </WithAside>
      <OnwardBar total={quote.total} note={describeItinerary(format, itinerary)} ending={end} />
    </Stack>
  );
}

export function DetailsStep(props: DetailsStepProps): ReactNode {
  const { itinerary, change, chosen, forGuest, onBehalf, member, draft, onRefused, onConfirm } = props;
  const [t, user] = [useT(), useUser()];
  const wanted = { ...chosen, for_guest: forGuest };
  const reply = useApi('POST /booking/quote', wanted, { keepPreviousData: true, quiet: true });
  const { data: quote, error, isValidating } = reply;

  const obstacle = isValidating ? null : (error ?? quote?.refusal);
  const giveWay = useEffectEvent(({ message }: { message: string }) => {
    // The server will not say that a tariff exists once its code is removed.
    notices.error(error?.code === 'unknown_tariff' ? t(TEXTS.tariffGone) : message);
    const extra = /^extras\[(\d+)/.exec(error?.field ?? '')?.[1];
    if (extra) change({ extras: itinerary.extras.toSpliced(Number(extra), 1) });
    else if (!error || error.status === 400) onRefused();
  });
  useEffect(() => {
    if (obstacle) giveWay(obstacle);
  }, [obstacle]);

  if (quote?.refusal) return <Loading />;
  return (
    <Loaded reply={reply}>
      {(seen) => (
        <SchemaForm<Details>
          onlyByButton
          check={onBehalf ? checkAtDesk : check}
          initialValues={startingDetails(draft.details, member ?? (user?.role === 'guest' ? user : null))}
          onSubmit={(details) =>
            onConfirm({
              ...wanted,
              ...details,
              total: seen.total,
              cancellation_cost: seen.cancellation_cost,
              draft: draft.id,
            })
          }
        >
          <KeepInDraft draft={draft} />
          <Checkout {...props} quote={seen} isStale={reply.isLoading} />
        </SchemaForm>
      )}
    </Loaded>
  );
}
