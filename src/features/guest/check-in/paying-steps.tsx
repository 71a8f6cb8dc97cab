import { Button } from '@mantine/core';
import { ConciergeBell } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '@/components/page';
import { PayPanel } from '@/entities/payments/pay-panel';
import { OutcomeSummary } from '@/entities/prices/outcome-summary';
import { DeskCalled } from '@/entities/stay-access/desk-called';
import { ProofPanel } from '@/entities/stay-access/proof-panel';
import { refreshArrival, takeStep } from '@/entities/stay-access/use-arrival';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { isKiosk } from '@/lib/platform';
import { useAction } from '@/lib/use-action';
import styles from './check-in.module.css';
import { PhotoPanel } from './photo';
import { StepPage } from './step-page';
import { EditPeopleButton, Troubles, useOnArriving } from './step-parts';
import type { StepProps } from './step-props';

const TEXTS = {
  pay: { ru: 'Оплата', en: 'Payment' },
  atDesk: { ru: 'Оплачу у администратора', en: 'I will pay at reception' },
  ahead: { ru: 'Анкета готова', en: 'You are registered' },
  aheadLead: { ru: 'Ждём вас {day} с {time}.', en: 'We expect you on {day}, from {time}.' },
  aheadScan: {
    ru: 'В отеле поднесите к киоску QR-код из письма или откройте эту страницу.',
    en: 'At the hotel, hold the QR code in your email to the kiosk, or open this page.',
  },
  draft: {
    ru: 'Чтобы анкета сохранилась, подтвердите, что бронь ваша.',
    en: 'To keep the registration, show that the booking is yours.',
  },
  payAhead: { ru: 'Оплатить заранее', en: 'Pay ahead' },
  early: { ru: 'Заезд — с {time}', en: 'Check-in is from {time}' },
  earlyLead: {
    ru: 'Анкета готова. Мы сообщим, как только номер можно будет занять.',
    en: 'You are registered. We will tell you as soon as the room is yours.',
  },
  ready: { ru: 'Номер уже готов', en: 'Your room is ready already' },
  readyHint: { ru: 'Ранний заезд с {time} стоит {sum}.', en: 'An early check-in from {time} costs {sum}.' },
  buy: { ru: 'Заселиться раньше', en: 'Check in early' },
  wait: { ru: 'Я в отеле, подожду', en: 'I am here, and will wait' },
} satisfies Texts;

function Paying({ byRoom }: StepProps): ReactNode {
  const reread = (): void => void refreshArrival();
  return (
    <PayPanel kind="booking" number={String(byRoom.number_booking)} isOwnShare onPaid={reread} onExpired={reread} />
  );
}

export function PayStep(step: StepProps): ReactNode {
  const { arrival, room, byRoom } = step;
  const [t, { features }] = [useT(), useHotel()];
  const ask = useAction(() => takeStep('POST /arrival/ask', { ...byRoom, reason: 'payment' }));
  const canAsk = room.status === 'confirmed' && room.request?.reason !== 'payment';
  useOnArriving(canAsk && isKiosk && !features.includes('online-payment'), ask.run);
  return (
    <StepPage {...step} title={t(TEXTS.pay)}>
      <Troubles {...step} />
      <Panel>
        <Paying key={arrival.due} {...step} />
      </Panel>
      <DeskCalled request={room.request} />
      <div className={styles.buttons}>
        {canAsk && isKiosk && (
          <Button variant="default" leftSection={<ConciergeBell />} loading={ask.isBusy} onClick={() => ask.run()}>
            {t(TEXTS.atDesk)}
          </Button>
        )}
        <EditPeopleButton {...step} />
      </div>
    </StepPage>
  );
}

/** Before the day of arrival. */
export function AheadStep(step: StepProps): ReactNode {
  const { arrival, room } = step;
  const [t, format, { features }] = [useT(), useFormat(), useHotel()];
  const isDraft = room.access !== 'proven' && room.can_edit;
  const lead = `${t(TEXTS.aheadLead, { day: format.day(room.start), time: room.check_in })} ${t(isDraft ? TEXTS.draft : TEXTS.aheadScan)}`;
  return (
    <StepPage {...step} title={t(TEXTS.ahead)} lead={lead} isLast={!isDraft}>
      <Troubles {...step} />
      {isDraft ? <ProofPanel number={arrival.number_booking} room={room} /> : <PhotoPanel {...step} />}
      {arrival.due > 0 && features.includes('online-payment') && (
        <Panel title={t(TEXTS.payAhead)}>
          <Paying {...step} />
        </Panel>
      )}
      <div className={styles.buttons}>
        <EditPeopleButton {...step} />
      </div>
    </StepPage>
  );
}

/** On the day, before check-in time. */
export function EarlyStep(step: StepProps): ReactNode {
  const { arrival, room, byRoom } = step;
  const { early } = room;
  const [t, format, { features }] = [useT(), useFormat(), useHotel()];
  const buy = useAction(
    async () => early && takeStep('POST /arrival/early', { ...byRoom, time: early.time, total: early.total }),
  );
  const wait = useAction(() => takeStep('POST /arrival/room', byRoom));
  return (
    <StepPage {...step} title={t(TEXTS.early, { time: room.check_in })} lead={t(TEXTS.earlyLead)}>
      <Troubles {...step} />
      {early && (
        <Panel title={t(TEXTS.ready)}>
          <p>{t(TEXTS.readyHint, { time: early.time, sum: format.money(early.price) })}</p>
          <div className={styles.agreeing}>
            <OutcomeSummary outcome={early.outcome} when="now" />
            <Button size="lg" loading={buy.isBusy} onClick={() => buy.run()}>
              {t(TEXTS.buy)}
            </Button>
          </div>
        </Panel>
      )}
      <div className={styles.buttons}>
        <Button size="lg" variant={early ? 'default' : 'filled'} loading={wait.isBusy} onClick={() => wait.run()}>
          {t(TEXTS.wait)}
        </Button>
        <EditPeopleButton {...step} />
      </div>
      <PhotoPanel {...step} />
      {!isKiosk && arrival.due > 0 && features.includes('online-payment') && (
        <Panel title={t(TEXTS.payAhead)}>
          <Paying {...step} />
        </Panel>
      )}
    </StepPage>
  );
}
