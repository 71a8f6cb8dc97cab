import { Button, Divider, Modal, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { SubmitButton } from '@/components/form/schema-form';
import { COMMON } from '@/i18n/common';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { notices } from '@/lib/notices';
import { useUser } from '@/lib/user';
import { ProfileForm } from './profile-form';

const TEXTS = {
  title: { ru: 'Личные данные', en: 'Personal details' },
  saved: { ru: 'Профиль сохранён', en: 'Profile saved' },
  contact: {
    ru: 'Чтобы изменить имя, фамилию, телефон или почту, свяжитесь с отелем: {contacts}.',
    en: 'To change your name, phone or email, please contact the hotel: {contacts}.',
  },
  askReception: {
    ru: 'Чтобы изменить имя, фамилию, телефон или почту, обратитесь на стойку регистрации.',
    en: 'To change your name, phone or email, please ask at reception.',
  },
} satisfies Texts;

export function EditProfileDialog({ opened, onClose }: { opened: boolean; onClose: () => void }): ReactNode {
  const t = useT();
  const user = useUser();
  const { phone, email } = useHotel();
  if (user?.role !== 'guest') return null;
  const contacts = [phone?.replaceAll(' ', '\u00a0').replaceAll('-', '\u2011'), email].filter(Boolean).join(', ');

  function saved(): void {
    notices.success(TEXTS.saved);
    onClose();
  }

  return (
    <Modal opened={opened} onClose={onClose} title={t(TEXTS.title)} size="42rem" closeOnClickOutside={false}>
      <ProfileForm user={user} onSaved={saved}>
        <Button variant="default" size="lg" onClick={onClose}>
          {t(COMMON.cancel)}
        </Button>
        <SubmitButton>{t(COMMON.save)}</SubmitButton>
      </ProfileForm>
      <Divider my="md" />
      <Text c="dimmed" size="sm">
        {contacts ? t(TEXTS.contact, { contacts }) : t(TEXTS.askReception)}
      </Text>
    </Modal>
  );
}
