import { Button } from '@mantine/core';
import { Sparkles } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import type { ArrivalRoom, ByRoom } from '@contract/api/arrival';
import { SECOND_MS } from '@contract/dates';
import { Panel } from '@/components/page';
import { Row, Rows } from '@/components/rows';
import { DemoConfirm } from '@/entities/stay-access/demo-confirm';
import { DeskCalled } from '@/entities/stay-access/desk-called';
import { takeStep } from '@/entities/stay-access/use-arrival';
import { SignInButton, Way, Ways } from '@/entities/stay-access/way';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import { useIdlePace } from '@/lib/idle-pace';
import { notices } from '@/lib/notices';
import { checkOutPath } from '@/lib/paths';
import { isKiosk } from '@/lib/platform';
import { useAction } from '@/lib/use-action';
import { useUser } from '@/lib/user';
import styles from './check-in.module.css';
import { ContactButton } from './contact-button';
import { PhotoPanel } from './photo';
import { ReceptionStep } from './room-steps';
import { StepPage } from './step-page';
import { OnMyPhone, Troubles } from './step-parts';
import type { StepProps } from './step-props';

const TEXTS = {
  welcome: { ru: 'Добро пожаловать!', en: 'Welcome!' },
  checking: { ru: 'Осталось проверить документ', en: 'One last thing: your ID' },
  atDesk: { ru: 'Ваш ключ готов на ресепшене', en: 'Your key is ready at reception' },
  room: { ru: 'Ваш номер', en: 'Your room' },
  code: { ru: 'Код от двери', en: 'Door code' },
  show: { ru: 'Нажмите, чтобы увидеть код', en: 'Tap to see the code' },
  hides: { ru: 'Через несколько секунд он скроется', en: 'It hides again in a few seconds' },
  phone: { ru: 'Открыть на телефоне', en: 'Open on my phone' },
  photo: { ru: 'Отправить фото с телефона', en: 'Send a photo from my phone' },
  send: { ru: 'Прислать код мне', en: 'Send me the code' },
  due: {
    ru: 'Код появится, как только администратор посмотрит документ: оригинал или фотографию.',
    en: 'The code appears as soon as reception has seen your document, or a photo of it.',
  },
  dueOriginal: {
    ru: 'Код появится, как только администратор посмотрит ваш документ.',
    en: 'The code appears as soon as reception has seen your document.',
  },
  pending: {
    ru: 'Передаём код замку. Это может занять до минуты.',
    en: 'We are setting up your door code. This can take up to a minute.',
  },
  failed: {
    ru: 'Замок не отвечает. Номер за вами: дверь откроет администратор.',
    en: 'The lock is not responding. The room is yours, and reception will let you in.',
  },
  willSend: { ru: 'Код пришлём, как только сможем.', en: 'We will send you the code as soon as we can.' },
  ordinary: {
    ru: 'Анкета уже у администратора. Покажите документ и заберите ключ.',
    en: 'Reception already has your registration. Show your document and collect the key.',
  },
  hasKey: {
    ru: 'Если ключа у вас ещё нет, он ждёт на ресепшене.',
    en: 'If you do not have your key yet, it is waiting at reception.',
  },
  network: { ru: 'Сеть', en: 'Network' },
  password: { ru: 'Пароль', en: 'Password' },
  join: { ru: 'Заказы в номер и баллы', en: 'Room service and points' },
  joinHint: {
    ru: 'Для них нужен профиль. Достаточно одного звонка, отвечать на него не нужно.',
    en: 'You will need a profile for these. It takes one call to your phone, with no need to answer.',
  },
  joinNowHint: {
    ru: 'Для них эта бронь должна быть в вашем профиле.',
    en: 'For these, the stay has to be in your profile.',
  },
  joinNow: { ru: 'Добавить в мой профиль', en: 'Add to my profile' },
  joined: { ru: 'Бронь теперь в вашем профиле', en: 'The stay is in your profile now' },
  bill: { ru: 'Счёт, продление и выезд', en: 'Bill, extra nights and check-out' },
} satisfies Texts;

const SHOWN_MS = 8 * SECOND_MS;

/** The code is fetched by the tap, so the page holds it only while it is in view. */
function DoorCode({ byRoom }: { byRoom: ByRoom }): ReactNode {
  const t = useT();
  const [code, setCode] = useState<string | null>(null);
  const show = useAction(async () => setCode((await api('POST /arrival/code', byRoom)).code));
  useEffect(() => {
    const timer = code === null ? undefined : setTimeout(() => setCode(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [code]);
  return (
    <button
      type="button"
      className={styles.code}
      aria-live="polite"
      onClick={() => (code === null ? show.run() : setCode(null))}
    >
      <b data-door-code aria-hidden={code === null}>
        {code ?? '••••••'}
      </b>
      {t(code === null ? TEXTS.show : TEXTS.hides)}
    </button>
  );
}

function KeyPanel({ state, ...step }: StepProps & { state: NonNullable<ArrivalRoom['door']>['key'] }): ReactNode {
  const { room, byRoom } = step;
  const [t, { features }] = [useT(), useHotel()];
  const takesPhotos = !isKiosk || features.includes('phones');
  useIdlePace(state === 'ready' || state === 'ordinary' ? 'brief' : 'patient');
  if (state === 'ordinary')
    return (
      <Panel>
        <p>{t(room.step === 'key' ? TEXTS.hasKey : TEXTS.ordinary)}</p>
        <DeskCalled request={room.request} isParting />
      </Panel>
    );
  return (
    <Panel title={t(TEXTS.code)}>
      {state !== 'ready' && (
        <output>
          {t(state === 'due' && !takesPhotos ? TEXTS.dueOriginal : TEXTS[state])}{' '}
          {state === 'failed' && room.told_by.length > 0 && t(TEXTS.willSend)}
        </output>
      )}
      {state !== 'ready' && <DeskCalled request={room.request} />}
      <div className={styles.buttons}>
        {isKiosk && <OnMyPhone {...step} label={t(state === 'due' ? TEXTS.photo : TEXTS.phone)} />}
        <ContactButton byRoom={byRoom} label={t(TEXTS.send)} />
        <DemoConfirm room={room} />
      </div>
      {state === 'ready' && <DoorCode byRoom={byRoom} />}
    </Panel>
  );
}

function JoinOffer({ room, byRoom }: StepProps): ReactNode {
  const [t, user] = [useT(), useUser()];
  const join = useAction(() => takeStep('POST /arrival/join', byRoom).then(() => notices.success(TEXTS.joined)));
  if (!room.can_join || (user && user.role !== 'guest')) return null;
  return (
    <Way icon={Sparkles} title={t(TEXTS.join)} hint={t(user ? TEXTS.joinNowHint : TEXTS.joinHint)}>
      {user ? (
        <Button size="lg" variant="default" loading={join.isBusy} onClick={() => join.run()}>
          {t(TEXTS.joinNow)}
        </Button>
      ) : (
        <SignInButton label={t(COMMON.signIn)} />
      )}
    </Way>
  );
}

/** The door, and its key or what the key is waiting for. */
export function KeyStep(step: StepProps): ReactNode {
  const { arrival, room } = step;
  const t = useT();
  if (!room.door) return <ReceptionStep {...step} />;
  const { door, directions, wifi, key } = room.door;
  const isIn = room.step === 'key';
  return (
    <StepPage
      {...step}
      title={t(key === 'ordinary' ? TEXTS.atDesk : isIn ? TEXTS.welcome : TEXTS.checking)}
      isLast={isIn || key === 'ordinary'}
    >
      <section className={styles.door}>
        <h2>
          {t(TEXTS.room)} <b>{door}</b>
        </h2>
        {directions && <p>{directions}</p>}
      </section>
      <Troubles {...step} />
      <KeyPanel {...step} state={key} />
      {key === 'due' && <PhotoPanel {...step} />}
      <Ways>
        {wifi && (
          <Panel title="Wi-Fi">
            <Rows>
              <Row label={t(TEXTS.network)}>{wifi.network}</Row>
              {wifi.password && <Row label={t(TEXTS.password)}>{wifi.password}</Row>}
            </Rows>
          </Panel>
        )}
        {isIn && <JoinOffer {...step} />}
      </Ways>
      {isIn && !isKiosk && (
        <Button component={Link} to={checkOutPath(arrival.number_booking)} variant="default">
          {t(TEXTS.bill)}
        </Button>
      )}
    </StepPage>
  );
}
