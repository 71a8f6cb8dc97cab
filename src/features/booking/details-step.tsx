import { Button, Loader, Modal, Stack, Text } from '@mantine/core';
import { ArrowLeft } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useForm } from 'react-final-form';
import check from 'virtual:form/checkout';
import type { UserInfo } from '@contract/api/profile';
import type { Quote } from '@contract/api/search';
import type { Stay } from '@contract/api/stay';
import { ActionBar } from '@/components/action-bar';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Panel, WithAside } from '@/components/page';
import { Loaded } from '@/components/states';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';
import { isRefusal } from '@/lib/api-error';
import { useApi } from '@/lib/use-api';
import { useUser } from '@/lib/user';
import { Converted } from '../promos/currency';
import { DiscountsPanel } from '../promos/discounts-panel';
import styles from './booking.module.css';
import type { BookingDraft, Details, TypedDetails } from './draft';
import { ExtrasPicker } from './extras-picker';
import { ArrivalFields, GuestFields } from './guest-fields';
import { PaymentFields } from './payment-fields';
import { RoomOptions } from './room-options';
import { sendBooking } from './send-booking';
import { describeStay } from './stay-words';
import { Summary } from './summary';
import type { StayEditor } from './use-stay-draft';

const TEXTS = {
  confirm: { ru: 'Забронировать', en: 'Confirm booking' },
  checking: { ru: 'Проверяем бронирование', en: 'Checking your booking' },
  checkingHint: {
    ru: 'Связь прервалась. Как только она вернётся, мы покажем, прошла ли бронь. Второй раз бронировать не нужно.',
    en: 'The connection dropped. As soon as it is back we will show whether the booking went through. There is no need to book again.',
  },
} satisfies Texts;

interface DetailsStepProps extends StayEditor {
  chosen: Stay;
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
  const { stay, change, chosen, onBack } = props;
  const t = useT();
  const format = useFormat();
  return (
    <Stack gap="var(--gap)">
      <WithAside aside={<Summary quote={quote} stay={stay} />}>
        <GuestFields />
        {chosen.rooms.map((room, index) => (
          <Panel key={index} title={quote.rooms[index]?.category_name} className={styles.options}>
            <RoomOptions
              room={room}
              start={stay.start}
              finish={stay.finish}
              extraBeds={quote.rooms[index]?.extra_beds ?? 0}
              onChange={(changes) =>
                change({
                  rooms: stay.rooms.map((other, place) =>
                    place === index && other.choice ? { ...other, choice: { ...other.choice, ...changes } } : other,
                  ),
                })
              }
            />
          </Panel>
        ))}
        <ExtrasPicker chosen={stay.extras} onChange={(extras) => change({ extras })} />
        <ArrivalFields />
        <DiscountsPanel quote={quote} promo={stay.promo} points={stay.points} onChange={change} />
        <PaymentFields quote={quote} />
      </WithAside>
      <ActionBar
        summary={
          <>
            <strong>
              {format.money(quote.total)}
              <Converted amount={quote.total} />
            </strong>
            <small>{describeStay(format, stay)}</small>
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

  async function book(details: Details, total: number): Promise<void> {
    const request = { ...chosen, ...details, total };
    try {
      onBooked((await sendBooking(request, draft.keys.keyFor(request), () => setChecking(true))).number_booking);
    } catch (error) {
      if (isRefusal(error, 'sold_out')) onBack();
      else void reply.mutate();
      throw error;
    } finally {
      setChecking(false);
    }
  }

  return (
    <Loaded reply={reply}>
      {(quote) => (
        <SchemaForm<Details>
          check={check}
          initialValues={startingDetails(draft.details, user)}
          onSubmit={(details) => book(details, quote.total)}
        >
          <KeepInDraft draft={draft} />
          <Checkout {...props} quote={quote} isStale={reply.isLoading} />
          <Modal opened={isChecking} onClose={() => {}} withCloseButton={false} title={t(TEXTS.checking)}>
            <Text mb="md">{t(TEXTS.checkingHint)}</Text>
            <Loader type="dots" />
          </Modal>
        </SchemaForm>
      )}
    </Loaded>
  );
}
