import { Stack } from '@mantine/core';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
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
import type { BookingDraft, Details, TypedDetails } from '@/entities/stay-pickers/draft';
import { ExtrasPicker } from '@/entities/stay-pickers/extras-picker';
import { RoomOptions } from '@/entities/stay-pickers/room-options';
import type { ItineraryEditor } from '@/entities/stay-pickers/use-itinerary';
import { notices } from '@/lib/notices';
import { useApi } from '@/lib/use-api';
import { useUser } from '@/lib/user';
import styles from './booking.module.css';
import { DetailsBar } from './details-bar';
import { DiscountsPanel } from './discounts-panel';
import { ArrivalFields, GuestFields } from './guest-fields';
import { PaymentFields } from './payment-fields';
import { Summary } from './summary';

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
  return (
    <Stack gap="var(--gap)">
      <WithAside aside={<Summary quote={quote} itinerary={itinerary} />}>
        <GuestFields needsEmail={!onBehalf} />
        {chosen.rooms.map((room, index) => (
          <Panel key={index} title={quote.rooms[index]?.category_name} className={styles.options}>
            <RoomOptions
              room={room}
              start={itinerary.start}
              finish={itinerary.finish}
              extraBeds={quote.rooms[index]?.extra_beds ?? 0}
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
        <DiscountsPanel quote={quote} promo={itinerary.promo} points={itinerary.points} onChange={change} />
        <PaymentFields quote={quote} />
      </WithAside>
      <DetailsBar quote={quote} itinerary={itinerary} isStale={isStale} onBack={onBack} />
    </Stack>
  );
}

export function DetailsStep(props: DetailsStepProps): ReactNode {
  const { itinerary, change, chosen, forGuest, onBehalf, member, draft, onRefused, onConfirm } = props;
  const user = useUser();
  const wanted = { ...chosen, for_guest: forGuest };
  const reply = useApi('POST /booking/quote', wanted, { keepPreviousData: true, quiet: true });
  const { data: quote, error, isValidating } = reply;

  const obstacle = isValidating ? null : (error ?? quote?.refusal);
  const giveWay = useEffectEvent(({ message }: { message: string }) => {
    notices.error(message);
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
