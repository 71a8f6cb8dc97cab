import type { ReactNode } from 'react';
import type { RoomAction } from '@contract/api/desk-booking';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { QuoteRefusal } from '@/entities/desk/quote-refusal';
import { OutcomeSummary } from '@/entities/prices/outcome-summary';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import { RoomTicks, useTicks } from './room-ticks';
import { positionsOf } from './rooms';
import { type DialogProps, useCommand } from './use-command';

const TEXTS = {
  undo_check_in: { ru: 'Отменить заселение?', en: 'Undo the check-in?' },
  undo_check_inButton: { ru: 'Отменить заселение', en: 'Undo the check-in' },
  undo_check_inHint: {
    ru: 'Гостя снова будут ждать к заезду. Счёт не изменится.',
    en: 'The guest will be expected again. The bill stays as it is.',
  },
  undo_move: { ru: 'Отменить переселение?', en: 'Undo the move?' },
  undo_moveButton: { ru: 'Вернуть в прежний номер', en: 'Put the guest back' },
  undo_moveHint: {
    ru: 'Гость будет числиться в прежнем номере, как будто не переезжал.',
    en: 'The guest is in the earlier room again, as if there had been no move.',
  },
  undo_check_out: { ru: 'Отменить выезд?', en: 'Undo the check-out?' },
  undo_check_outButton: { ru: 'Вернуть гостя в номер', en: 'Put the guest back' },
  undo_check_outHint: {
    ru: 'Гость снова будет числиться проживающим, а баллы за это проживание спишутся до следующего выезда.',
    en: 'The guest will be in house again, and the points for this stay are taken back until the next check-out.',
  },
  noShowTitle: { ru: 'Гость не приехал?', en: 'Mark as a no-show?' },
  noShow: { ru: 'Отметить незаезд', en: 'Mark a no-show' },
  noShowHint: {
    ru: 'Номер поступит в продажу. Пока его не купили, незаезд можно отменить. Штраф можно снять в счёте.',
    en: 'The room goes back on sale. Until it is sold, this can be undone. You can waive a penalty on the bill.',
  },
  undoNoShowTitle: { ru: 'Гость всё же приехал?', en: 'Did the guest arrive after all?' },
  undoNoShow: { ru: 'Отменить незаезд', en: 'Undo the no-show' },
  undoNoShowHint: {
    ru: 'Бронь вернётся по прежней цене, если номер ещё свободен, а штраф снимется.',
    en: 'The booking returns at its price if the room is still free, and the penalty goes.',
  },
} satisfies Texts;

function UndoDialog({ step, ...props }: DialogProps & { step: Extract<RoomAction, `undo_${string}`> }): ReactNode {
  const t = useT();
  const { send, news } = useCommand(props.page);
  const ticks = useTicks(props, step);
  const { positions } = ticks;
  const undo = {
    undo_check_in: () => send('POST /desk/booking/undo-check-in', { positions }),
    undo_move: () => send('POST /desk/booking/undo-move', { position: positions[0] ?? 0 }),
    undo_check_out: () => send('POST /desk/booking/undo-check-out', { positions }),
  };
  return (
    <ConfirmDialog
      opened
      title={t(TEXTS[step])}
      confirmLabel={t(TEXTS[`${step}Button`])}
      disabled={positions.length === 0}
      onConfirm={undo[step]}
      onClose={props.onClose}
    >
      {news}
      <RoomTicks ticks={ticks} />
      <p>{t(TEXTS[`${step}Hint`])}</p>
    </ConfirmDialog>
  );
}

export const UndoCheckInDialog = (props: DialogProps): ReactNode => <UndoDialog {...props} step="undo_check_in" />;
export const UndoMoveDialog = (props: DialogProps): ReactNode => <UndoDialog {...props} step="undo_move" />;
export const UndoCheckOutDialog = (props: DialogProps): ReactNode => <UndoDialog {...props} step="undo_check_out" />;

export function NoShowDialog(props: DialogProps): ReactNode {
  const { page, positions, onClose } = props;
  const t = useT();
  const { send, news } = useCommand(page);
  const { offered } = useTicks(props, 'no_show');
  const asked = { number_booking: page.booking.number_booking, position: positions?.[0] };
  const {
    data: outcome,
    error,
    isValidating,
    mutate,
  } = useApi('GET /desk/booking/no-show', asked, { live: 'booking', quiet: true });
  function rereading(refusal: unknown): never {
    void mutate();
    throw refusal;
  }
  return (
    <ConfirmDialog
      opened
      danger
      title={t(TEXTS.noShowTitle)}
      confirmLabel={t(TEXTS.noShow)}
      disabled={!outcome || isValidating}
      summary={outcome && <OutcomeSummary outcome={outcome} />}
      onConfirm={() =>
        send('POST /desk/booking/no-show', { positions: positionsOf(offered), penalty: outcome?.penalty }).catch(
          rereading,
        )
      }
      onClose={onClose}
    >
      {news}
      {page.stays.length > 1 && <b>{offered.map(({ title }) => title).join(', ')}</b>}
      <p>{t(TEXTS.noShowHint)}</p>
      <QuoteRefusal error={error} />
    </ConfirmDialog>
  );
}

export function UndoNoShowDialog({ page, onClose }: DialogProps): ReactNode {
  const t = useT();
  const { send, news } = useCommand(page);
  const { number_booking } = page.booking;
  const {
    data: outcome,
    error,
    isValidating,
  } = useApi('GET /desk/booking/undo-no-show', { number_booking }, { live: 'booking', quiet: true });
  return (
    <ConfirmDialog
      opened
      title={t(TEXTS.undoNoShowTitle)}
      confirmLabel={t(TEXTS.undoNoShow)}
      disabled={!outcome || isValidating}
      summary={outcome && <OutcomeSummary outcome={outcome} />}
      onConfirm={() => send('POST /desk/booking/undo-no-show', {})}
      onClose={onClose}
    >
      {news}
      <p>{t(TEXTS.undoNoShowHint)}</p>
      <QuoteRefusal error={error} />
    </ConfirmDialog>
  );
}
