import { Alert } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import checkDetails from 'virtual:form/deskGuestDetails';
import checkPhone from 'virtual:form/deskGuestPhone';
import checkPoints from 'virtual:form/deskGuestPoints';
import type { DeskGuest } from '@contract/api/desk-guest';
import type { FormValues } from '@contract/api/index';
import { Choices } from '@/components/choices';
import { FieldGrid, TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { DayField, ReasonField } from '@/entities/desk/fields';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import { editedFields, useSeenVersion } from '@/lib/use-seen-version';

export const GUEST_TEXTS = {
  details: { ru: 'Данные гостя', en: "The guest's details" },
  fathername: { ru: 'Отчество', en: 'Patronymic' },
  birthday: { ru: 'Дата рождения', en: 'Birthday' },
  adjust: { ru: 'Изменить баллы', en: 'Adjust the points' },
  changePhone: { ru: 'Сменить телефон', en: 'Change the phone' },
} satisfies Texts;

const TEXTS = {
  ...GUEST_TEXTS,
  balance: { ru: 'Сейчас на счёте {points, number} GR', en: 'The balance is {points, number} GR' },
  add: { ru: 'Начислить', en: 'Add' },
  take: { ru: 'Списать', en: 'Take away' },
  points: { ru: 'Сколько баллов', en: 'Points' },
  newPhone: { ru: 'Новый телефон', en: 'New phone' },
  phoneWarning: {
    ru: 'Телефон — это ключ от личного кабинета, поэтому сначала проверьте документы. Гость выйдет на всех устройствах, сохранённые карты будут удалены.',
    en: "The phone is the key to the account, so check the guest's papers first. The guest is signed out everywhere, and saved cards are dropped.",
  },
} satisfies Texts;

export interface GuestDialogProps {
  guest: DeskGuest;
  onClose: () => void;
}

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

export function DetailsDialog({ guest, onClose }: GuestDialogProps): ReactNode {
  const t = useT();
  const { today } = useHotel();
  const { withVersion } = useSeenVersion(guest.version);
  const [initial] = useState(detailsOf(guest));
  const save = (values: Details): Promise<unknown> =>
    withVersion((version) =>
      api('POST /desk/guest/details', {
        user_id: guest.user_id,
        version,
        ...detailsOf(guest),
        ...editedFields(initial, values),
      }),
    );
  return (
    <FormDialog<Details>
      title={t(TEXTS.details)}
      submitLabel={t(COMMON.save)}
      check={checkDetails}
      initialValues={initial}
      onSubmit={save}
      onClose={onClose}
    >
      <FieldGrid>
        <TextField name="surname" kind="name" label={t(COMMON.surname)} autoComplete="off" />
        <TextField name="name" kind="name" label={t(COMMON.name)} autoComplete="off" />
        <TextField name="fathername" kind="name" label={t(TEXTS.fathername)} autoComplete="off" />
        <DayField name="birthday" label={t(TEXTS.birthday)} maxDate={today} allowDeselect />
        <TextField name="email" kind="email" label={t(COMMON.email)} autoComplete="off" />
      </FieldGrid>
    </FormDialog>
  );
}

export function PointsDialog({ guest, onClose }: GuestDialogProps): ReactNode {
  const t = useT();
  const { withVersion } = useSeenVersion(guest.version);
  const [sign, setSign] = useState(1);
  const save = ({ amount, reason }: FormValues<'deskGuestPoints'>): Promise<unknown> =>
    withVersion((version) =>
      api('POST /desk/guest/points', { user_id: guest.user_id, version, amount: sign * Number(amount), reason }),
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
        <TextField
          name="amount"
          kind="digits"
          label={t(TEXTS.points)}
          maxLength={6}
          autoComplete="off"
          data-autofocus
        />
        <ReasonField />
      </div>
    </FormDialog>
  );
}

export function PhoneDialog({ guest, onClose }: GuestDialogProps): ReactNode {
  const t = useT();
  const { withVersion } = useSeenVersion(guest.version);
  const save = (values: FormValues<'deskGuestPhone'>): Promise<unknown> =>
    withVersion((version) => api('POST /desk/guest/phone', { user_id: guest.user_id, version, ...values }));
  return (
    <FormDialog
      danger
      title={t(TEXTS.changePhone)}
      submitLabel={t(TEXTS.changePhone)}
      check={checkPhone}
      onSubmit={save}
      onClose={onClose}
    >
      <Alert color="yellow" icon={<TriangleAlert />}>
        {t(TEXTS.phoneWarning)}
      </Alert>
      <div>
        <TextField name="phone" kind="phone" label={t(TEXTS.newPhone)} autoComplete="off" data-autofocus />
        <ReasonField />
      </div>
    </FormDialog>
  );
}
