import { Alert } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useFormState } from 'react-final-form';
import checkDetails from 'virtual:form/deskGuestDetails';
import checkPhone from 'virtual:form/deskGuestPhone';
import checkPoints from 'virtual:form/deskGuestPoints';
import type { DeskGuest } from '@contract/api/desk-guest';
import type { FormValues } from '@contract/api/index';
import { Choices } from '@/components/choices';
import { CheckboxField, FieldGrid, TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { DayField, PhoneField, PointCountField } from '@/components/form/read-fields';
import { ReasonField } from '@/entities/desk/fields';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { editedFields, useSeenVersion } from '@/lib/use-seen-version';

export const GUEST_TEXTS = {
  details: { ru: 'Данные гостя', en: 'The guest’s details' },
  fathername: { ru: 'Отчество', en: 'Patronymic' },
  birthday: { ru: 'Дата рождения', en: 'Birthday' },
  adjust: { ru: 'Изменить баллы', en: 'Adjust the points' },
  changePhone: { ru: 'Сменить телефон', en: 'Change the phone' },
} satisfies Texts;

const TEXTS = {
  ...GUEST_TEXTS,
  balance: { ru: 'Сейчас на счёте {points, number} GR', en: 'The balance is {points, number} GR' },
  add: { ru: 'Начислить', en: 'Add' },
  take: { ru: 'Списать', en: 'Deduct' },
  points: { ru: 'Сколько баллов', en: 'Points' },
  follow: {
    ru: 'Исправить и в предстоящих бронях: № {numbers}',
    en: 'Correct the upcoming bookings too: no. {numbers}',
  },
  newPhone: { ru: 'Новый телефон', en: 'New phone' },
  phoneWarning: {
    ru: 'Телефон — это ключ от личного кабинета, поэтому сначала проверьте документы. Гость выйдет на всех устройствах, сохранённые карты будут удалены.',
    en: 'The phone number is the key to the account, so check the guest’s ID first. The guest will be signed out everywhere, and saved cards removed.',
  },
} satisfies Texts;

export interface GuestDialogProps {
  guest: DeskGuest;
  onClose: () => void;
}

const AS_ENTRY = { about: 'entry' } as const;

type Details = FormValues<'deskGuestDetails'>;

function detailsOf({ surname, name, fathername, email, birthday }: DeskGuest): Details {
  return {
    surname,
    name,
    fathername: fathername || undefined,
    email: email || undefined,
    birthday: birthday ?? undefined,
  };
}

/** Asks once one of `fields`, which bookings have too, is edited. */
function FollowBox({ guest, fields }: { guest: DeskGuest; fields: readonly string[] }): ReactNode {
  const t = useT();
  const { dirtyFields = {} } = useFormState({ subscription: { dirtyFields: true } });
  if (guest.coming_bookings.length === 0 || !fields.some((field) => dirtyFields[field])) return null;
  return (
    <CheckboxField name="correct_bookings" label={t(TEXTS.follow, { numbers: guest.coming_bookings.join(', ') })} />
  );
}

export function DetailsDialog({ guest, onClose }: GuestDialogProps): ReactNode {
  const t = useT();

  const { withVersion } = useSeenVersion(guest.version);
  const [initial] = useState(detailsOf(guest));
  const save = (values: Details): Promise<unknown> =>
    withVersion((version) =>
      commit(
        'POST /desk/guest/details',
        { user_id: guest.user_id, version, ...detailsOf(guest), ...editedFields(initial, values) },
        AS_ENTRY,
      ),
    );
  return (
    <FormDialog<Details>
      title={t(TEXTS.details)}
      submitLabel={t(COMMON.save)}
      check={checkDetails}
      initialValues={{ ...initial, correct_bookings: true }}
      onSubmit={save}
      onClose={onClose}
    >
      <FieldGrid>
        <TextField name="surname" kind="name" label={t(COMMON.surname)} autoComplete="off" />
        <TextField name="name" kind="name" label={t(COMMON.name)} autoComplete="off" />
        <TextField name="fathername" kind="name" label={t(TEXTS.fathername)} autoComplete="off" />
        <DayField name="birthday" lies="birthday" label={t(TEXTS.birthday)} />
        <TextField name="email" kind="email" label={t(COMMON.email)} autoComplete="off" />
      </FieldGrid>
      <FollowBox guest={guest} fields={['surname', 'name', 'email']} />
    </FormDialog>
  );
}

export function PointsDialog({ guest, onClose }: GuestDialogProps): ReactNode {
  const t = useT();
  const { withVersion } = useSeenVersion(guest.version);
  const [sign, setSign] = useState(1);
  const save = ({ amount, reason }: FormValues<'deskGuestPoints'>): Promise<unknown> =>
    withVersion((version) =>
      commit('POST /desk/guest/points', { user_id: guest.user_id, version, amount: sign * amount, reason }, AS_ENTRY),
    );
  const ways = [
    { value: 1, label: t(TEXTS.add) },
    { value: -1, label: t(TEXTS.take) },
  ];
  return (
    <FormDialog
      title={t(TEXTS.adjust)}
      submitLabel={t(COMMON.save)}
      check={checkPoints}
      onSubmit={save}
      onClose={onClose}
    >
      <Choices
        look="pills"
        label={t(TEXTS.balance, { points: guest.points })}
        options={ways}
        value={sign}
        onChange={setSign}
      />
      <div>
        <PointCountField name="amount" label={t(TEXTS.points)} data-autofocus />
        <ReasonField />
      </div>
    </FormDialog>
  );
}

export function PhoneDialog({ guest, onClose }: GuestDialogProps): ReactNode {
  const t = useT();
  const { withVersion } = useSeenVersion(guest.version);
  const save = (values: FormValues<'deskGuestPhone'>): Promise<unknown> =>
    withVersion((version) =>
      commit('POST /desk/guest/phone', { user_id: guest.user_id, version, ...values }, AS_ENTRY),
    );
  return (
    <FormDialog
      danger
      title={t(TEXTS.changePhone)}
      submitLabel={t(TEXTS.changePhone)}
      check={checkPhone}
      initialValues={{ correct_bookings: true }}
      onSubmit={save}
      onClose={onClose}
    >
      <Alert color="yellow" icon={<TriangleAlert />}>
        {t(TEXTS.phoneWarning)}
      </Alert>
      <div>
        <PhoneField name="phone" label={t(TEXTS.newPhone)} data-autofocus />
        <ReasonField />
        <FollowBox guest={guest} fields={['phone']} />
      </div>
    </FormDialog>
  );
}
