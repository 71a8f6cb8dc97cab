import { Button } from '@mantine/core';
import { ConciergeBell, Hourglass, KeyRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { instantAt } from '@contract/dates';
import { Panel } from '@/components/page';
import { Empty, Loading } from '@/components/states';
import { DeskCalled } from '@/entities/stay-access/desk-called';
import { ProofPanel } from '@/entities/stay-access/proof-panel';
import { takeStep } from '@/entities/stay-access/use-arrival';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { isKiosk } from '@/lib/platform';
import { serverNow } from '@/lib/server-time';
import { useAction } from '@/lib/use-action';
import styles from './check-in.module.css';
import { ContactButton } from './contact-button';
import { EarlyOffer } from './paying-steps';
import { PhotoPanel } from './photo';
import { StepPage } from './step-page';
import { EditPeopleButton, OnMyPhone, Troubles, useOnArriving } from './step-parts';
import type { StepProps } from './step-props';

const TEXTS = {
  proof: { ru: 'Подтвердите, что это вы', en: 'Please confirm it is you' },
  proofLead: {
    ru: 'Фамилию и номер брони мог услышать кто угодно, поэтому номер и ключ мы даём только после проверки.',
    en: 'For your security, we need one more check before we give you your room and key.',
  },
  room: { ru: 'Осталось получить номер', en: 'Next, your room' },
  roomLead: { ru: 'Мы выдадим его, когда вы будете в отеле.', en: 'We will allocate it once you are at the hotel.' },
  here: { ru: 'Я в отеле, получить номер', en: 'I am here: get my room' },
  queued: { ru: 'Рады, что вы приехали', en: 'We are glad you are here' },
  waiting: { ru: 'Готовим ваш номер', en: 'We are getting your room ready' },
  from: { ru: 'Заезд — с {time}.', en: 'Check-in is from {time}.' },
  sms: {
    ru: 'Как только номер можно будет занять, пришлём SMS.',
    en: 'We will text you as soon as the room is yours.',
  },
  mail: {
    ru: 'Как только номер можно будет занять, напишем на почту.',
    en: 'We will email you as soon as the room is yours.',
  },
  nothing: {
    ru: 'Загляните сюда или на ресепшен чуть позже.',
    en: 'Please come back here, or to reception, a little later.',
  },
  saved: { ru: 'Всё сохранено', en: 'Everything is saved' },
  savedHint: { ru: 'Ждать у этого экрана не нужно.', en: 'There is no need to wait at this screen.' },
  tell: { ru: 'Указать свои контакты', en: 'Leave my contact details' },
  phone: { ru: 'Следить с телефона', en: 'Follow on my phone' },
  key_at_desk: { ru: 'Ваш ключ готов на ресепшене', en: 'Your key is ready at reception' },
  reception: { ru: 'Ключ выдадут на ресепшене', en: 'Reception will give you your key' },
  receptionLead: {
    ru: 'Анкета уже у администратора. Возьмите с собой документы.',
    en: 'Reception already has your registration. Please bring your documents.',
  },
  over: { ru: 'По этой брони заселиться нельзя', en: 'This booking cannot be checked in' },
  overLead: {
    ru: 'Она отменена или уже завершилась. Если это ошибка, обратитесь к администратору.',
    en: 'It was cancelled or is already over. If that is a mistake, please ask reception.',
  },
  book: { ru: 'Забронировать номер', en: 'Book a room' },
} satisfies Texts;

export function ProofStep(step: StepProps): ReactNode {
  const t = useT();
  return (
    <StepPage {...step} title={t(TEXTS.proof)} lead={t(TEXTS.proofLead)}>
      <Troubles {...step} />
      <ProofPanel number={step.arrival.number_booking} room={step.room} />
      <div className={styles.buttons}>
        <EditPeopleButton {...step} />
      </div>
    </StepPage>
  );
}

/** Whoever is at a kiosk is at the hotel. A guest on their own phone may still be on the train, and so has to say. */
export function RoomStep(step: StepProps): ReactNode {
  const t = useT();
  const arrive = useAction(() => takeStep('POST /arrival/room', step.byRoom));
  const [hasTried, setTried] = useState(!isKiosk);
  useOnArriving(isKiosk, () => arrive.run().then(() => setTried(true)));
  if (!hasTried) return <Loading />;
  return (
    <StepPage {...step} title={t(TEXTS.room)} lead={!isKiosk && t(TEXTS.roomLead)}>
      <Troubles {...step} />
      <div className={styles.buttons}>
        <Button size="lg" leftSection={<KeyRound />} loading={arrive.isBusy} onClick={() => arrive.run()}>
          {t(TEXTS.here)}
        </Button>
        <EditPeopleButton {...step} />
      </div>
      <PhotoPanel {...step} />
    </StepPage>
  );
}

export function WaitingStep(step: StepProps): ReactNode {
  const { room, byRoom } = step;
  const [t, { timezone }] = [useT(), useHotel()];
  const isEarly = serverNow() < instantAt(room.start, room.check_in, timezone);
  const lead = [isEarly && t(TEXTS.from, { time: room.check_in }), t(TEXTS[room.told_by[0] ?? 'nothing'])]
    .filter(Boolean)
    .join(' ');
  return (
    <StepPage {...step} title={t(room.early ? TEXTS.queued : TEXTS.waiting)} lead={lead} isLast>
      <EarlyOffer {...step} />
      {room.request?.reason === 'no_door' && <DeskCalled request={room.request} isParting />}
      <Panel>
        <Empty icon={Hourglass} title={t(TEXTS.saved)} hint={t(TEXTS.savedHint)}>
          <div className={styles.buttons}>
            <ContactButton byRoom={byRoom} label={t(TEXTS.tell)} />
            {isKiosk && <OnMyPhone {...step} label={t(TEXTS.phone)} />}
          </div>
        </Empty>
      </Panel>
      <PhotoPanel {...step} />
    </StepPage>
  );
}

export function ReceptionStep(step: StepProps): ReactNode {
  const { room, byRoom } = step;
  const t = useT();
  const ask = useAction(() => takeStep('POST /arrival/ask', { ...byRoom, reason: 'no_door' }));
  useOnArriving(isKiosk && room.status === 'confirmed' && !room.request, ask.run);
  return (
    <StepPage {...step} title={t(room.step === 'key_at_desk' ? TEXTS.key_at_desk : TEXTS.reception)} isLast>
      <Troubles {...step} />
      <DeskCalled request={room.request} isParting />
      <Panel>
        <Empty icon={ConciergeBell} title={t(TEXTS.saved)} hint={t(TEXTS.receptionLead)} />
      </Panel>
    </StepPage>
  );
}

export function OverStep(step: StepProps): ReactNode {
  const t = useT();
  return (
    <StepPage {...step} title={t(TEXTS.over)} lead={t(TEXTS.overLead)} isLast>
      <div className={styles.buttons}>
        <Button component={Link} to="/booking/index" size="lg" variant="default">
          {t(TEXTS.book)}
        </Button>
      </div>
    </StepPage>
  );
}
