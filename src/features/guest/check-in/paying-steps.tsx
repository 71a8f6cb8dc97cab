import { Button } from '@mantine/core';
import { ConciergeBell, CreditCard, KeyRound, UsersRound, Wallet } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TimeOfDay } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import { fullName } from '@contract/names';
import { Panel } from '@/components/page';
import { PayDialog } from '@/entities/payments/pay-dialog';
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
  almost: { ru: 'Анкета почти готова', en: 'You are almost registered' },
  aheadLead: { ru: 'Ждём вас {day} с {time}.', en: 'We expect you on {day}, from {time}.' },
  guests: { ru: '{n, plural, =1 {Гость} other {Гости}}', en: '{n, plural, =1 {Guest} other {Guests}}' },
  due: { ru: 'К оплате {sum}', en: '{sum} to pay' },
  nothingDue: { ru: 'Сейчас платить ничего не нужно', en: 'There is nothing to pay now' },
  payAnyTime: { ru: 'Можно оплатить сейчас или при заезде.', en: 'Pay now, or when you arrive.' },
  payOnArrival: { ru: 'Оплата — при заезде.', en: 'You pay when you arrive.' },
  onTheDay: { ru: 'В день заезда', en: 'On the day' },
  bring: { ru: 'Возьмите с собой документы всех гостей.', en: 'Please bring every guest’s ID.' },
  aheadScan: {
    ru: 'Поднесите к терминалу QR-код из письма или найдите бронь по фамилии.',
    en: 'Scan the QR code in your email at the lobby terminal, or find the booking by surname.',
  },
  aheadFind: {
    ru: 'Найдите бронь в терминале по фамилии.',
    en: 'Find the booking by surname at the lobby terminal.',
  },
  aheadHere: {
    ru: 'Когда приедете, откройте эту страницу или подойдите к терминалу.',
    en: 'When you arrive, open this page or go to the lobby terminal.',
  },
  draft: {
    ru: 'Чтобы анкета сохранилась, подтвердите, что бронь ваша.',
    en: 'To save your registration, please confirm that the booking is yours.',
  },
  payAhead: { ru: 'Оплатить заранее', en: 'Pay in advance' },
  early: { ru: 'Заезд — с {time}', en: 'Check-in is from {time}' },
  earlyLead: {
    ru: 'Анкета готова. Если вы уже приехали, дайте нам знать: номера выдаём в порядке очереди.',
    en: 'You are registered. Let us know once you are here: we prepare rooms in the order that guests arrive.',
  },
  ready: { ru: 'Номер уже готов', en: 'Your room is ready early' },
  readyHint: { ru: 'Ранний заезд с {time} стоит {sum}.', en: 'You can check in from {time} for an extra {sum}.' },
  buy: { ru: 'Заселиться раньше', en: 'Check in early' },
  wait: { ru: 'Я в отеле, подожду', en: 'I’m here and happy to wait' },
} satisfies Texts;

const reread = (): void => void refreshArrival();

/**
 * Opens only on a tap: an open payment delays a kiosk's reset, and its amount could be confused with an early
 * check-in's.
 */
function PayAhead({ arrival, isMain }: StepProps & { isMain?: boolean }): ReactNode {
  const [t, { features }] = [useT(), useHotel()];
  const [isPaying, setPaying] = useState(false);
  return (
    <>
      {arrival.due > 0 && features.includes('online-payment') && (
        <Button
          size="lg"
          variant={isMain ? 'filled' : 'default'}
          leftSection={<CreditCard />}
          onClick={() => setPaying(true)}
        >
          {t(TEXTS.payAhead)}
        </Button>
      )}
      <PayDialog
        opened={isPaying}
        title={t(TEXTS.payAhead)}
        kind="booking"
        number={arrival.number_booking}
        isOwnShare
        onPaid={reread}
        onClose={() => setPaying(false)}
      />
    </>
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
        <PayPanel
          key={arrival.due}
          kind="booking"
          number={arrival.number_booking}
          isOwnShare
          onPaid={reread}
          onExpired={reread}
        />
      </Panel>
      <DeskCalled request={room.request} />
      <div className={styles.buttons}>
        {canAsk && isKiosk && (
          <Button
            size="lg"
            variant="default"
            leftSection={<ConciergeBell />}
            loading={ask.isBusy}
            onClick={() => ask.run()}
          >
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
  const onTheDay = !isKiosk ? TEXTS.aheadHere : features.includes('mail') ? TEXTS.aheadScan : TEXTS.aheadFind;
  const expected = t(TEXTS.aheadLead, { day: format.day(room.start), time: room.check_in });
  const lead = isDraft ? `${expected} ${t(TEXTS.draft)}` : expected;
  const names = room.places.flatMap(({ person }) => (person ? fullName(person) : []));
  const whenToPay = features.includes('online-payment') ? TEXTS.payAnyTime : TEXTS.payOnArrival;
  return (
    <StepPage {...step} title={t(isDraft ? TEXTS.almost : TEXTS.ahead)} lead={lead} isLast={!isDraft}>
      <Troubles {...step} />
      {isDraft && <ProofPanel number={arrival.number_booking} room={room} />}
      <Panel>
        {names.length > 0 && (
          <div className={styles.row}>
            <UsersRound />
            <p>
              {t(TEXTS.guests, { n: names.length })}
              <small>{names.join(', ')}</small>
            </p>
            <EditPeopleButton {...step} />
          </div>
        )}
        <div className={styles.row}>
          <Wallet />
          <p>
            {arrival.due > 0 ? t(TEXTS.due, { sum: format.money(arrival.due) }) : t(TEXTS.nothingDue)}
            {arrival.due > 0 && <small>{t(whenToPay)}</small>}
          </p>
          <PayAhead {...step} isMain={!isKiosk} />
        </div>
        {!isDraft && (
          <div className={styles.row}>
            <KeyRound />
            <p>
              {t(TEXTS.onTheDay)}
              <small>
                {t(onTheDay)} {t(TEXTS.bring)}
              </small>
            </p>
          </div>
        )}
      </Panel>
      <PhotoPanel {...step} />
    </StepPage>
  );
}

export function EarlyOffer({ room: { early }, byRoom }: StepProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const buy = useAction((time: TimeOfDay, total: Kopecks) =>
    takeStep('POST /arrival/early', { ...byRoom, time, total }),
  );
  if (!early) return null;
  return (
    <Panel title={t(TEXTS.ready)}>
      <p>{t(TEXTS.readyHint, { time: early.time, sum: format.money(early.price) })}</p>
      <div className={styles.agreeing}>
        <OutcomeSummary outcome={early.outcome} when="now" />
        <Button size="lg" loading={buy.isBusy} onClick={() => buy.run(early.time, early.total)}>
          {t(TEXTS.buy)}
        </Button>
      </div>
    </Panel>
  );
}

/** On the day, before check-in time. */
export function EarlyStep(step: StepProps): ReactNode {
  const { room, byRoom } = step;
  const { early, request } = room;
  const t = useT();
  // A category with no doors has no queue: saying that one is here calls reception.
  const isDeskCalled = request?.reason === 'no_door';

  const wait = useAction(() => takeStep('POST /arrival/room', byRoom));
  return (
    <StepPage
      {...step}
      title={t(TEXTS.early, { time: room.check_in })}
      lead={t(isDeskCalled ? TEXTS.ahead : TEXTS.earlyLead)}
    >
      <Troubles {...step} />
      <EarlyOffer {...step} />
      {isDeskCalled && <DeskCalled request={request} />}
      <div className={styles.buttons}>
        {!isDeskCalled && (
          <Button size="lg" variant={early ? 'default' : 'filled'} loading={wait.isBusy} onClick={() => wait.run()}>
            {t(TEXTS.wait)}
          </Button>
        )}
        {!isKiosk && <PayAhead {...step} />}
        <EditPeopleButton {...step} />
      </div>
      <PhotoPanel {...step} />
    </StepPage>
  );
}
