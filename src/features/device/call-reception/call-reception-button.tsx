import { Button, Modal, Stack } from '@mantine/core';
import { BellRing, CircleCheck, ConciergeBell, Footprints, PhoneCall } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import type { OwnCall } from '@contract/api/kiosks';
import { SECOND_MS } from '@contract/dates';
import { Empty } from '@/components/states';
import { OutlineRows } from '@/entities/booking-flow/outline-rows';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useDutyPhone } from '@/lib/duty-phone';
import { useHotel } from '@/lib/hotel';
import { useIdlePace } from '@/lib/idle-pace';
import { LAYERS } from '@/lib/layers';
import { platform } from '@/lib/platform';
import { installedApp } from '@/lib/platform/installed-app';
import { providerBar } from '@/lib/provider-bar';
import { session } from '@/lib/session';
import { useAction } from '@/lib/use-action';
import { useApi } from '@/lib/use-api';
import styles from './call-reception-button.module.css';
import { guestProgress, isAboutStay } from './guest-progress';

const SHARE_EVERY_MS = SECOND_MS;

const TEXTS = {
  call: { ru: 'Позвать администратора', en: 'Call reception' },
  help: { ru: 'Помощь', en: 'Help' },
  title: { ru: 'Помощь администратора', en: 'Help from reception' },
  waiting: { ru: 'Администратор вызван', en: 'Reception called' },
  waitingHint: {
    ru: 'К вам скоро подойдут. Администратор увидит начатую бронь, так что вводить заново ничего не придётся.',
    en: 'Someone will be with you soon. Reception can see the booking you have started, so you will not need to enter it again.',
  },
  stayHint: {
    ru: 'К вам скоро подойдут. Пока ждёте, можно продолжать.',
    en: 'Someone will be with you soon. You can carry on while you wait.',
  },
  unanswered: { ru: 'Ресепшен пока не отвечает', en: 'Reception has not answered yet' },
  ring: {
    ru: 'Вызов остаётся в силе. Чтобы не ждать, позвоните:',
    en: 'We are still calling them. If you would rather not wait, please ring:',
  },
  keepWaiting: {
    ru: 'Вызов остаётся в силе. Пожалуйста, подождите ещё немного.',
    en: 'We are still calling them. Please wait a little longer.',
  },
  answered: { ru: 'Администратор идёт', en: 'Help is on its way' },
  answeredHint: {
    ru: 'Ваш вызов приняли. Пожалуйста, оставайтесь у терминала.',
    en: 'Reception is coming. Please stay by this terminal.',
  },
  booked: { ru: 'Администратор оформил вашу бронь', en: 'Reception has made your booking' },
  bookedHint: { ru: 'Больше здесь ничего делать не нужно.', en: 'There is nothing more to do here.' },
  held: { ru: 'Номер придержан: осталось оплатить', en: 'Your room is held until it is paid for' },
  heldHint: { ru: 'Администратор поможет с оплатой.', en: 'Reception will help you to pay.' },
  carryOn: { ru: 'Хорошо', en: 'OK' },
  withdraw: { ru: 'Отменить вызов', en: 'Cancel the call' },
} satisfies Texts;

/** While a guest waits, the kiosk is patient, and the desk's copy of the draft follows the guest's. */
function WhileWaiting(): ReactNode {
  useIdlePace('patient');
  useEffect(() => {
    let shared = '';
    const timer = setInterval(() => {
      const facts = guestProgress();
      // Signing in changes the price, if not the draft.
      const state = JSON.stringify([facts, session.token]);
      if (state === shared) return;
      shared = state;
      api('PUT /kiosk/call', facts, { quiet: true }).catch(() => (shared = ''));
    }, SHARE_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return null;
}

/** The draft is a booking now, so the visit ends here. */
function BookedAtDesk({ booking }: Pick<OwnCall, 'booking'>): ReactNode {
  const t = useT();
  const state = booking?.status === 'held' ? 'held' : 'booked';
  useIdlePace('brief');
  return (
    <Modal opened withCloseButton={false} title={t(TEXTS.title)} size="30rem" onClose={() => {}}>
      <Stack gap="lg">
        <Empty icon={CircleCheck} title={t(TEXTS[state])} hint={t(TEXTS[`${state}Hint`])} />
        {booking && <OutlineRows booking={booking} />}
        <Button size="lg" data-autofocus onClick={() => platform.endVisit()}>
          {t(COMMON.finish)}
        </Button>
      </Stack>
    </Modal>
  );
}

function CallState({ status, is_unanswered }: OwnCall): ReactNode {
  const t = useT();
  const phone = useDutyPhone();
  if (status === 'answered') return <Empty icon={Footprints} title={t(TEXTS.answered)} hint={t(TEXTS.answeredHint)} />;
  if (!is_unanswered) {
    const hint = isAboutStay(guestProgress().step) ? TEXTS.stayHint : TEXTS.waitingHint;
    return <Empty icon={BellRing} title={t(TEXTS.waiting)} hint={t(hint)} />;
  }
  return (
    <Empty icon={PhoneCall} title={t(TEXTS.unanswered)} hint={t(phone ? TEXTS.ring : TEXTS.keepWaiting)}>
      {phone && <strong className={styles.phone}>{phone}</strong>}
    </Empty>
  );
}

export const CallReceptionButton = observer(function CallReceptionButton({
  className,
}: {
  className: string | undefined;
}): ReactNode {
  const t = useT();
  const { sandbox } = useHotel();
  const isPossible = sandbox || Boolean(installedApp()?.boot.deviceName);
  const hasVisit = session.visitorToken !== null;
  const { data, mutate } = useApi('GET /kiosk/call', isPossible && hasVisit ? undefined : null, {
    live: ['reception-calls', 'booking'],
    quiet: true,
  });
  const status = data?.status === 'closed' ? null : (data?.status ?? null);
  const [isShown, setShown] = useState(false);
  const isUnanswered = data?.is_unanswered ?? false;
  // The guest may have closed the dialog to wait, and must not miss the number.
  const [wasUnanswered, setWasUnanswered] = useState(false);
  if (isUnanswered !== wasUnanswered) {
    setWasUnanswered(isUnanswered);
    if (isUnanswered) setShown(true);
  }
  const call = useAction(async () => {
    await mutate(await api('POST /kiosk/call', guestProgress()));
    setShown(true);
  });
  const withdraw = useAction(async () => {
    await api('DELETE /kiosk/call');
    await mutate();
  });
  if (!isPossible) return null;
  if (status === 'booked') return <BookedAtDesk booking={data?.booking} />;

  const bar = providerBar.get();
  const button = (
    <Button
      variant={status ? 'filled' : 'default'}
      className={`${bar ? '' : className} ${styles.button}`}
      leftSection={<ConciergeBell />}
      loading={call.isBusy}
      onClick={() => call.run()}
    >
      <span className={styles.long}>{t(TEXTS[status ?? 'call'])}</span>
      <span className={styles.short}>{t(TEXTS.help)}</span>
    </Button>
  );
  return (
    <>
      {bar ? createPortal(button, bar) : button}
      {status && <WhileWaiting />}
      <Modal
        zIndex={bar ? LAYERS.overProvider : undefined}
        opened={isShown && status !== null}
        title={t(TEXTS.title)}
        size="30rem"
        onClose={() => setShown(false)}
      >
        <Stack gap="sm">
          <div aria-live="polite">
            <CallState status={status} is_unanswered={isUnanswered} />
          </div>
          <Button size="lg" data-autofocus onClick={() => setShown(false)}>
            {t(TEXTS.carryOn)}
          </Button>
          <Button variant="default" loading={withdraw.isBusy} onClick={() => withdraw.run()}>
            {t(TEXTS.withdraw)}
          </Button>
        </Stack>
      </Modal>
    </>
  );
});
