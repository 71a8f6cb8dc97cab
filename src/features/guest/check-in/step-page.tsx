import { Button } from '@mantine/core';
import { Check, ConciergeBell } from 'lucide-react';
import { type ReactNode, useLayoutEffect } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { ArrivalStep } from '@contract/api/arrival';
import { Callout } from '@/components/callout';
import { Page, WithAside } from '@/components/page';
import { Picture } from '@/components/picture';
import { Row, Rows } from '@/components/rows';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useIdlePace } from '@/lib/idle-pace';
import { checkInPath } from '@/lib/paths';
import { isKiosk, platform } from '@/lib/platform';
import { scrollToTop } from '@/lib/scroll';
import stepStyles from '@/components/steps.module.css';
import styles from './check-in.module.css';
import { isEditingPeople, type StepProps } from './step-props';

const TEXTS = {
  steps: { ru: 'Шаги заселения', en: 'Check-in steps' },
  people: { ru: 'Гости', en: 'Guests' },
  pay: { ru: 'Оплата', en: 'Payment' },
  room: { ru: 'Номер', en: 'Room' },
  key: { ru: 'Ключ', en: 'Key' },
  number: { ru: 'Бронь', en: 'Booking' },
  arrival: { ru: 'Заезд', en: 'Check-in' },
  departure: { ru: 'Выезд', en: 'Check-out' },
  due: { ru: 'Осталось оплатить', en: 'Left to pay' },
  allRooms: { ru: 'Другие номера брони', en: 'The other rooms' },
  sooner: { ru: 'Хотите заселиться раньше?', en: 'Would you like to check in early?' },
  soonerAtDesk: {
    ru: 'Спросите администратора: по этой брони ранний заезд оформляет он.',
    en: 'Please ask reception: they arrange early check-in for this booking.',
  },
} satisfies Texts;

const STAGES = ['people', 'pay', 'room', 'key'] as const;
const STAGE_OF: Record<ArrivalStep, number> = {
  people: 0,
  ahead: 1,
  early: 1,
  pay: 1,
  proof: 2,
  room: 2,
  waiting: 2,
  document: 3,
  reception: 3,
  key_at_desk: 3,
  key: 3,
  over: 4,
};

/** The stage to highlight. An unpaid bill is never shown as done, and a paid one never as the current stage. */
function stageOf({ arrival: { due }, room: { step, status } }: StepProps): number {
  if (step === 'proof' && status === 'confirmed' && due > 0) return STAGE_OF.people;
  return step === 'early' && due === 0 ? STAGE_OF.room : STAGE_OF[step];
}

function Stages(step: StepProps): ReactNode {
  const [t, [query]] = [useT(), useSearchParams()];
  const present = isEditingPeople(step.room, query) ? STAGE_OF.people : stageOf(step);
  return (
    <ol className={`${stepStyles.steps} ${styles.steps}`} aria-label={t(TEXTS.steps)}>
      {STAGES.map((stage, index) => (
        <li key={stage} aria-current={index === present ? 'step' : undefined}>
          <span aria-hidden>{index < present ? <Check /> : index + 1}</span>
          <b>{t(TEXTS[stage])}</b>
        </li>
      ))}
    </ol>
  );
}

function StayCard({ arrival, room }: StepProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  return (
    <section className={styles.stay}>
      <Picture src={room.photo} ratio="2 / 1" />
      <div>
        <h2>{room.category_name}</h2>
        <Rows>
          <Row label={t(TEXTS.number)}>{arrival.number_booking}</Row>
          <Row label={t(TEXTS.arrival)}>
            {format.day(room.start)}, {room.check_in}
          </Row>
          <Row label={t(TEXTS.departure)}>
            {format.day(room.finish)}, {room.check_out}
          </Row>
          {arrival.due > 0 && <Row label={t(TEXTS.due)}>{format.money(arrival.due)}</Row>}
        </Rows>
      </div>
    </section>
  );
}

interface StepPageProps extends StepProps {
  title: string;
  lead?: ReactNode;
  /** The guest has nothing more to do here, so a kiosk leads with Finish and waits only briefly. */
  isLast?: boolean;
  children?: ReactNode;
}

export function StepPage({ title, lead, isLast, children, ...step }: StepPageProps): ReactNode {
  const t = useT();
  useLayoutEffect(scrollToTop, [title]);
  useIdlePace(isLast ? 'brief' : 'ordinary');
  const otherRooms = step.arrival.rooms.length > 1 && (
    <Button component={Link} to={checkInPath(step.arrival.number_booking)} size="lg" variant="default">
      {t(TEXTS.allRooms)}
    </Button>
  );
  const ending = (isKiosk || otherRooms) && (
    <>
      {otherRooms}
      {isKiosk && (
        <Button size="xl" onClick={() => platform.endVisit()}>
          {t(COMMON.finish)}
        </Button>
      )}
    </>
  );
  const aside = (
    <>
      <StayCard {...step} />
      {!isLast && otherRooms}
    </>
  );
  return (
    <Page title={title} lead={lead} actions={isLast ? ending : <Stages {...step} />}>
      <WithAside aside={aside}>
        {step.room.early_at_desk && (
          <Callout icon={ConciergeBell} title={t(TEXTS.sooner)}>
            {t(TEXTS.soonerAtDesk)}
          </Callout>
        )}
        {children}
      </WithAside>
    </Page>
  );
}
