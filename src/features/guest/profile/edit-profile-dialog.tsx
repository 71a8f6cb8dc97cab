import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FormValues } from '@contract/api';
import type { UserInfo } from '@contract/api/profile';
import { FormDialog } from '@/components/form/form-dialog';
import { ProfileFields, profileForm, saveProfile } from '@/entities/account/profile-form';
import { useTypedGuest } from '@/entities/booking-view/use-typed-guest';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { notices } from '@/lib/notices';

const TEXTS = {
  title: { ru: 'Личные данные', en: 'Personal details' },
  saved: { ru: 'Профиль сохранён', en: 'Profile saved' },
  contact: {
    ru: 'Чтобы изменить имя, фамилию, телефон или почту, свяжитесь с отелем: {contacts}.',
    en: 'To change your name, phone or email, please contact the hotel: {contacts}.',
  },
  askReception: {
    ru: 'Чтобы изменить имя, фамилию, телефон или почту, обратитесь к администратору.',
    en: 'To change your name, phone or email, please ask at reception.',
  },
} satisfies Texts;

export function EditProfileDialog({ user, onClose }: { user: UserInfo; onClose: () => void }): ReactNode {
  const t = useT();
  const { phone, email } = useHotel();
  const { typed, isLoading } = useTypedGuest(user);
  if (isLoading) return null;

  const contacts = [phone?.replaceAll(' ', '\u00a0').replaceAll('-', '\u2011'), email].filter(Boolean).join(', ');

  return (
    <FormDialog<FormValues<'profile'>>
      {...profileForm(user, typed)}
      title={t(TEXTS.title)}
      size="42rem"
      submitLabel={t(COMMON.save)}
      onSubmit={(values) => saveProfile(values).then(() => notices.success(TEXTS.saved))}
      onClose={onClose}
    >
      <ProfileFields user={user} />
      <Text c="dimmed" size="sm">
        {contacts ? t(TEXTS.contact, { contacts }) : t(TEXTS.askReception)}
      </Text>
    </FormDialog>
  );
}
