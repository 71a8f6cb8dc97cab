import { Button } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'react-router-dom';
import { Panel } from '@/components/page';
import flow from '@/entities/booking-flow/booking.module.css';
import { DeskCalled } from '@/entities/stay-access/desk-called';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { useIdlePace } from '@/lib/idle-pace';
import { checkOutPath } from '@/lib/paths';
import { isKiosk, platform } from '@/lib/platform';
import { scrollToTop } from '@/lib/scroll';
import { BillCopies, useHasCopies } from './bill-copies';
import styles from './check-out.module.css';
import { Due, isDeskCalled } from './due';
import { LooseEnds } from './notes';
import { Rating } from './rating';
import type { OpenedProps } from './room-props';

const TEXTS = {
  title: { ru: 'Выезд оформлен', en: 'You have checked out' },
  thanks: {
    ru: 'Спасибо, что были у нас. Счастливого пути!',
    en: 'Thank you for staying with us. Have a good journey!',
  },
  points: { ru: 'За проживание начислено {n, number} GR.', en: 'You earned {n, number} GR on this stay.' },
  other: { ru: 'Другой номер', en: 'Another room' },
  remains: { ru: 'Что осталось', en: 'One more thing' },
  bill: { ru: 'Копия счёта', en: 'A copy of your bill' },
  billHint: { ru: 'PDF со всеми начислениями и оплатами.', en: 'A PDF with every charge and payment.' },
} satisfies Texts;

/** The next guest may be watching, so Finish is the main button and the kiosk resets sooner than usual. */
export function Left(props: OpenedProps & { hasOthers: boolean }): ReactNode {
  const t = useT();
  const { byRoom, room, departure, opened, hasOthers } = props;
  const { points, loose_ends, bill, can_rate } = opened;
  const hasCopies = useHasCopies(bill);
  useIdlePace('brief');
  // The address has not changed, so the page would stay scrolled to the foot of the bill.
  useEffect(scrollToTop, []);

  return (
    <div className={styles.left}>
      <div className={flow.done}>
        <CircleCheck />
        <div>
          <h1>{t(TEXTS.title)}</h1>
          <p>
            {t(TEXTS.thanks)} {points > 0 && <strong>{t(TEXTS.points, { n: points })}</strong>}
          </p>
        </div>
        {isKiosk ? (
          <Button size="xl" variant="default" onClick={() => platform.endVisit()}>
            {t(COMMON.finish)}
          </Button>
        ) : (
          <Button component={Link} to="/" size="lg" variant="default">
            {t(COMMON.finish)}
          </Button>
        )}
      </div>
      <div className={styles.after}>
        <div>
          {(loose_ends.length > 0 || departure.due > 0) && (
            <Panel title={t(TEXTS.remains)}>
              {departure.due > 0 && <Due {...props} />}
              <LooseEnds ends={loose_ends} hasLeft />
              {isDeskCalled(room) && <DeskCalled request={room.request} isParting />}
            </Panel>
          )}
          {hasCopies && (
            <Panel title={t(TEXTS.bill)}>
              <p className={styles.quiet}>{t(TEXTS.billHint)}</p>
              <BillCopies bill={bill} position={byRoom.position} />
            </Panel>
          )}
          {hasOthers && (
            <Button component={Link} to={checkOutPath(byRoom.number_booking)} size="lg" variant="light">
              {t(TEXTS.other)}
            </Button>
          )}
        </div>
        <Rating byRoom={byRoom} isOpen={can_rate} />
      </div>
    </div>
  );
}
