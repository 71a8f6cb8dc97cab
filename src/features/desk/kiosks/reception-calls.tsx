import { Button } from '@mantine/core';
import { BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CallingGuest, GuestStep, ReceptionCall } from '@contract/api/kiosks';
import { MINUTE_MS } from '@contract/dates';
import type { Text } from '@contract/language';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useAction } from '@/lib/use-action';
import { refresh, useApi } from '@/lib/use-api';
import styles from './kiosks.module.css';

const TEXTS = {
  title: { ru: 'Вызовы с киосков', en: 'Calls from kiosks' },
  calls: { ru: '{kiosk}: гость просит помощи', en: '{kiosk}: a guest needs help' },
  demoKiosk: { ru: 'Демо-киоск', en: 'Demo kiosk' },
  ru: { ru: 'язык — русский', en: 'in Russian' },
  en: { ru: 'язык — английский', en: 'in English' },
  left: { ru: 'сеанс на киоске уже завершён', en: 'the visit at the kiosk has ended' },
  answeredBy: { ru: 'вызов принят: {name}', en: 'answered by {name}' },
  answer: { ru: 'Иду к гостю', en: 'On my way' },
  openDraft: { ru: 'Открыть бронь гостя', en: 'Open the guest’s draft' },
  close: { ru: 'Закрыть вызов', en: 'Close the call' },
} satisfies Texts;

const STEPS: Record<GuestStep, Text> = {
  dates: { ru: 'выбирает даты', en: 'choosing dates' },
  rooms: { ru: 'выбирает номер', en: 'choosing a room' },
  details: { ru: 'вводит свои данные', en: 'entering details' },
  booking: { ru: 'смотрит свою бронь', en: 'looking at a booking' },
  sign_in: { ru: 'входит в личный кабинет', en: 'signing in' },
  check_in: { ru: 'заселяется', en: 'checking in' },
  check_out: { ru: 'оформляет выезд', en: 'checking out' },
  other: { ru: 'смотрит другие разделы', en: 'on another page' },
};

interface ReceptionCallsProps {
  onOpenDraft: (draft: Record<string, unknown>, guest: CallingGuest | null) => void;
}

function CallAlert({ call, onOpenDraft }: ReceptionCallsProps & { call: ReceptionCall }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { id } = call;
  const answer = useAction(async (opensDraft: boolean) => {
    const { draft, draft_id, guest } = await api('POST /desk/calls/answer', { id }).finally(
      () => void refresh('GET /desk/calls'),
    );
    if (opensDraft && draft) onOpenDraft({ ...draft, id: draft_id }, guest);
  });
  const close = useAction(() => api('POST /desk/calls/close', { id }).then(() => refresh('GET /desk/calls')));
  const facts = [
    format.time(call.created_at),
    t(STEPS[call.step]),
    t(TEXTS[call.language]),
    call.has_left && t(TEXTS.left),
    call.answered_by && t(TEXTS.answeredBy, { name: call.answered_by }),
  ];

  return (
    <div className={styles.call} data-status={call.status}>
      <BellRing />
      <p role="alert">
        <strong>{t(TEXTS.calls, { kiosk: call.kiosk ?? t(TEXTS.demoKiosk) })}</strong>
        {facts.filter(Boolean).join(' · ')}
      </p>
      <div className={styles.buttons}>
        {call.status === 'waiting' && !call.has_left && (
          <Button onClick={() => answer.run(false)}>{t(TEXTS.answer)}</Button>
        )}
        {call.has_draft && (
          <Button variant="default" onClick={() => answer.run(true)}>
            {t(TEXTS.openDraft)}
          </Button>
        )}
        <Button variant="subtle" color="gray" loading={close.isBusy} onClick={() => close.run()}>
          {t(TEXTS.close)}
        </Button>
      </div>
    </div>
  );
}

/** The desk's alerts for guests who have pressed "Call reception". */
export function ReceptionCalls({ onOpenDraft }: ReceptionCallsProps): ReactNode {
  const t = useT();
  // No event is sent when a call expires, so the list is also polled.
  const options = { live: 'reception-calls', quiet: true, refreshInterval: MINUTE_MS } as const;
  const { data: calls = [] } = useApi('GET /desk/calls', undefined, options);
  if (calls.length === 0) return null;
  return (
    <section className={styles.calls} aria-label={t(TEXTS.title)} data-no-print>
      {calls.map((call) => (
        <CallAlert key={call.id} call={call} onOpenDraft={onOpenDraft} />
      ))}
    </section>
  );
}
