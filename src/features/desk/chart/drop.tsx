import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { NAMELESS } from '@/entities/desk/booking-list';
import { reasonOf } from '@/entities/desk/quote-refusal';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { ApiError } from '@/lib/api-error';
import { commit } from '@/lib/commit';
import { notices } from '@/lib/notices';
import { refresh } from '@/lib/use-api';
import { deedOf, newBookingPath, QUIETLY } from './deeds';
import type { Held, Landing, StayBar } from './moves';
import { Comparison, RevisionDialog } from './revision-dialog';
import type { Row } from './rows';
import { useClock } from './use-clock';
import { obstacleInWords, WORDS } from './words';

const TEXTS = {
  assigned: { ru: '{name}: назначен номер {door}', en: '{name}: room {door} is assigned' },
  unassigned: { ru: '{name}: номер снят', en: '{name}: no room is assigned now' },
  moveTitle: { ru: 'Переселить: {name}', en: 'Move {name}' },
  move: { ru: 'Переселить', en: 'Move now' },
  moveHint: {
    ru: 'Цена не меняется. Прежний номер пойдёт в уборку.',
    en: 'The price stays the same. The old room will need cleaning.',
  },
  dirty: { ru: 'Номер {door} ещё не убран.', en: 'Room {door} has not been cleaned yet.' },
  moved: { ru: '{name}: теперь в номере {door}', en: '{name} is now in room {door}' },
} satisfies Texts;

interface DropProps {
  held: Held;
  landing: Landing;
  /** The chart is up to date by then, and shows the bar wherever it really is. */
  onDone: () => void;
}

/** Carries out a drop. A door alone is assigned at once; a move or a new price is shown first. */
function StayDrop({ held, bar, landing, onDone }: DropProps & { bar: StayBar }): ReactNode {
  const [t, format, clock] = [useT(), useFormat(), useClock()];
  const [deed] = useState(() => (landing.obstacle ? null : deedOf(held, bar, landing, clock)));
  const { number_booking, stay } = bar;
  const seen = { number_booking, version: stay.version, position: stay.position };
  const name = bar.label || t(NAMELESS);

  async function finish(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const reason = reasonOf(error);
      notices.error(
        error.isOutcomeUnknown || error.code === 'stale_version' ? reason : `${t(WORDS.unchanged)}. ${reason}`,
      );
    } finally {
      await refresh('GET /desk/chart');
      onDone();
    }
  }

  useOnce(async () => {
    if (landing.obstacle) notices.error(`${t(WORDS.unchanged)}. ${obstacleInWords(landing, t, format)}`);
    if (!deed) return onDone();
    if (deed.kind === 'assign') {
      const { door, from, to } = deed;
      await finish(async () => {
        await commit('POST /desk/booking/assign', { ...seen, door, from, to }, QUIETLY);
        notices.success(door === null ? t(TEXTS.unassigned, { name }) : t(TEXTS.assigned, { name, door }));
      });
    }
  });

  const from = held.rows[held.origin] as Row;
  if (deed?.kind === 'revise')
    return <RevisionDialog {...deed} bar={bar} from={from} to={landing.row} onFinish={finish} onClose={onDone} />;
  if (deed?.kind !== 'move') return null;
  const { door } = deed;
  async function move(): Promise<void> {
    await commit('POST /desk/booking/move', { ...seen, door }, QUIETLY);
    notices.success(t(TEXTS.moved, { name, door }));
  }
  return (
    <ConfirmDialog
      opened
      title={t(TEXTS.moveTitle, { name })}
      confirmLabel={t(TEXTS.move)}
      keepLabel={t(COMMON.cancel)}
      onConfirm={() => finish(move)}
      onClose={onDone}
    >
      <Comparison was={{ ...stay, row: from }} now={landing} />
      <p>
        {t(TEXTS.moveHint)} {landing.row.room?.dirty && <b>{t(TEXTS.dirty, { door })}</b>}
      </p>
    </ConfirmDialog>
  );
}

function NightsDrop({ landing, onDone }: DropProps): ReactNode {
  const [t, format, navigate] = [useT(), useFormat(), useNavigate()];
  useOnce(async () => {
    const { start, finish, row } = landing;
    const refusal = obstacleInWords(landing, t, format);
    if (refusal) notices.error(refusal);
    else await navigate(newBookingPath({ start, finish, category: row.category.id, door: row.room?.door }));
    onDone();
  });
  return null;
}

/** React mounts a component twice in development, and a drop must act once. */
function useOnce(work: () => Promise<void>): void {
  const hasBegun = useRef(false);
  const begin = useEffectEvent(work);
  useEffect(() => {
    if (!hasBegun.current) void begin();
    hasBegun.current = true;
  }, []);
}

export function Drop(props: DropProps): ReactNode {
  return props.held.bar ? <StayDrop {...props} bar={props.held.bar} /> : <NightsDrop {...props} />;
}
