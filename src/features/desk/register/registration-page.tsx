import { Button } from '@mantine/core';
import { ArrowLeft, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { Callout } from '@/components/callout';
import { Page } from '@/components/page';
import { Loaded } from '@/components/states';
import { type Texts, useT } from '@/i18n/translate';
import { bookingPath } from '@/lib/paths';
import { useApi } from '@/lib/use-api';
import { RoomRegistration } from './room-registration';

const TEXTS = {
  title: { ru: 'Анкета гостей', en: 'Registration' },
  number: { ru: 'Бронь № {number}', en: 'Booking no. {number}' },
  back: { ru: 'К брони', en: 'Back to the booking' },
  erased: { ru: 'Личные данные гостя удалены', en: 'This guest’s personal data was erased' },
  erasedHint: {
    ru: 'Анкета хранится до конца срока, которого требует закон, и больше не меняется.',
    en: 'The registration is kept for as long as the law requires, and can no longer be changed.',
  },
} satisfies Texts;

export function RegistrationPage(): ReactNode {
  const t = useT();
  const { id = '' } = useParams();
  const reply = useApi(
    'GET /desk/registration',
    { number_booking: id },
    { live: ['booking', 'requests'], quiet: true },
  );
  const back = (
    <Button variant="subtle" component={Link} to={bookingPath(id)} leftSection={<ArrowLeft />}>
      {t(TEXTS.back)}
    </Button>
  );
  return (
    <Page
      title={t(TEXTS.title)}
      lead={[t(TEXTS.number, { number: id }), reply.data?.guest].filter(Boolean).join(' · ')}
      actions={back}
    >
      <Loaded reply={reply}>
        {({ number_booking, rooms, is_erased }) => (
          <>
            {is_erased && (
              <Callout icon={UserX} title={t(TEXTS.erased)}>
                {t(TEXTS.erasedHint)}
              </Callout>
            )}
            {rooms.map((room) => (
              <RoomRegistration key={`${number_booking} ${room.position}`} number={number_booking} room={room} />
            ))}
          </>
        )}
      </Loaded>
    </Page>
  );
}
