import { Button, Stack } from '@mantine/core';
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useForm } from 'react-final-form';
import check from 'virtual:form/checkout';
import type { NewBooking } from '@contract/api/bookings';
import type { Itinerary } from '@contract/api/itinerary';
import type { UserInfo } from '@contract/api/profile';
import type { Quote } from '@contract/api/search';
import { ActionBar } from '@/components/action-bar';
import { CheckingDialog } from '@/components/checking-dialog';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Panel, WithAside } from '@/components/page';
import { Loaded } from '@/components/states';
import { Converted } from '@/entities/prices/currency';
import type { BookingDraft, Details, TypedDetails } from '@/entities/stay-pickers/draft';
import { ExtrasPicker } from '@/entities/stay-pickers/extras-picker';
import { RoomOptions } from '@/entities/stay-pickers/room-options';
import { describeItinerary } from '@/entities/stay-pickers/stay-words';
import type { ItineraryEditor } from '@/entities/stay-pickers/use-itinerary';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { ApiError, isRefusal } from '@/lib/api-error';
import { notices } from '@/lib/notices';
import { untilAnswered } from '@/lib/until-answered';
import { useApi } from '@/lib/use-api';
import { useUser } from '@/lib/user';
import styles from './booking.module.css';
import { DiscountsPanel } from './discounts-panel';
import { ArrivalFields, GuestFields } from './guest-fields';
import { PaymentFields } from './payment-fields';
import { Summary } from './summary';

const TEXTS = {
  confirm: { ru: 'Забронировать', en: 'Confirm booking' },
  notSaved: { ru: 'Бронирование не сохранено', en: 'Booking not saved' },
} satisfies Texts;

interface DetailsStepProps extends ItineraryEditor {
  chosen: Itinerary;
  draft: BookingDraft;
  onBehalf: boolean;
  onBack: () => void;
  onBooked: (number: string) => void;
}

function startingDetails(typed: TypedDetails, user: UserInfo | null): Partial<Details> {
  const known = user?.role === 'guest' && {
    name: user.name,
    surname: user.surname,
    phone: user.phone,
    email: user.email,
  };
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
  const { itinerary, change, chosen, onBack } = props;
  const t = useT();
  const format = useFormat();
  return (
    <Stack gap="var(--gap)">
      <WithAside aside={<Summary quote={quote} itinerary={itinerary} />}>
        <GuestFields />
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
        <ExtrasPicker chosen={itinerary.extras} onChange={(extras) => change({ extras })} />
        <ArrivalFields />
        <DiscountsPanel quote={quote} promo={itinerary.promo} points={itinerary.points} onChange={change} />
        <PaymentFields quote={quote} />
      </WithAside>
      <ActionBar
        summary={
          <>
            <strong>
              {format.money(quote.total)}
              <Converted amount={quote.total} />
            </strong>
            <small>{describeItinerary(format, itinerary)}</small>
          </>
        }
      >
        <Button size="lg" variant="default" className={styles.wideOnly} leftSection={<ArrowLeft />} onClick={onBack}>
          {t(COMMON.back)}
        </Button>
        <SubmitButton disabled={isStale}>{t(TEXTS.confirm)}</SubmitButton>
      </ActionBar>
    </Stack>
  );
}

export function DetailsStep(props: DetailsStepProps): ReactNode {
  const { chosen, draft, onBack, onBooked } = props;
  const t = useT();
  const user = useUser();
  const reply = useApi('POST /booking/quote', chosen, { keepPreviousData: true });
  const [isChecking, setChecking] = useState(false);

  async function book(request: NewBooking): Promise<void> {
    const options = { idempotencyKey: draft.startSending(request), quiet: true };
    try {
      const booking = await untilAnswered(() => api('POST /booking/newbooking', request, options), setChecking);
      onBooked(booking.number_booking);
    } catch (error) {
      if (error instanceof ApiError) notices.error(`${t(TEXTS.notSaved)}. ${error.message}`);
      if (isRefusal(error, 'sold_out')) onBack();
      else void reply.mutate();
      throw error;
    } finally {
      draft.stopSending();
    }
  }

  // The page was reloaded while it waited for an answer.
  const resume = useEffectEvent(() => void (draft.sending && book(draft.sending.request).catch(console.warn)));
  useEffect(() => resume(), []);

  return (
    <>
      <Loaded reply={reply}>
        {(quote) => (
          <SchemaForm<Details>
            check={check}
            initialValues={startingDetails(draft.details, user)}
            onSubmit={(details) => book({ ...chosen, ...details, total: quote.total })}
          >
            <KeepInDraft draft={draft} />
            <Checkout {...props} quote={quote} isStale={reply.isLoading} />
          </SchemaForm>
        )}
      </Loaded>
      {isChecking && <CheckingDialog what="booking" />}
    </>
  );
}
