import { Button, Stack } from '@mantine/core';
import { CalendarPlus, CalendarX, Clock, DoorOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { ActionBar } from '@/components/action-bar';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Page, Panel, WithAside } from '@/components/page';
import { OutcomeSummary } from '@/entities/prices/outcome-summary';
import { DeskCalled } from '@/entities/stay-access/desk-called';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useAction } from '@/lib/use-action';
import { BillPanel } from './bill-panel';

import { CallDeskButton, DueNotes, isDeskCalled, SettleButton } from './due';
import { LooseEnds, Note } from './notes';
import type { OpenedProps } from './room-props';
import { send } from './use-departure';

const TEXTS = {
  title: { ru: 'Выезд', en: 'Check out' },
  fromDoor: { ru: 'Выезд из номера {door}', en: 'Check out of room {door}' },
  lead: { ru: '{category} · до {day}, {time}', en: '{category} · until {day}, {time}' },
  question: { ru: 'Есть вопрос по счёту', en: 'Ask about the bill' },
  before: { ru: 'Перед выездом', en: 'Before you go' },
  things: {
    ru: 'Заберите вещи: после выезда в номер придёт горничная.',
    en: 'Please take all your belongings: housekeeping will come in once you have checked out.',
  },
  unused: {
    ru: 'По брони у вас ещё {nights}. Если выехать сейчас, номер снова поступит в продажу.',
    en: 'You still have {nights} booked. If you check out now, the room goes back on sale.',
  },
  kept: {
    ru: 'За неиспользованные ночи в счёте останется {sum}. Пересчитать счёт может администратор: позовите его до выезда.',
    en: 'The unused nights stay on your bill, at {sum}. Reception can recalculate it: call them before you check out.',
  },
  notYours: {
    ru: 'За неиспользованные ночи вы не платите, и ваш счёт не изменится.',
    en: 'You do not pay for the unused nights, so your bill does not change.',
  },
  late: {
    ru: 'Поздний выезд до {time} останется в счёте ({sum}), даже если выехать сейчас. Убрать его может администратор: позовите его до выезда.',
    en: 'Your late check-out until {time} stays on your bill, at {sum}, even if you leave now. Reception can take it off: call them before you check out.',
  },
  longer: { ru: 'Остаться подольше', en: 'Stay longer' },
  longerAtDesk: {
    ru: 'Хотите остаться подольше? Проживание продлит администратор.',
    en: 'Want to stay longer? Reception can extend your stay.',
  },
  leave: { ru: 'Выехать', en: 'Check out' },
  earlyTitle: { ru: 'Выехать раньше срока?', en: 'Leave early?' },
  leaveEarly: { ru: 'Выехать сейчас', en: 'Leave now' },
} satisfies Texts;

/** What leaving now gives up, and what of it stays on the bill. */
function Unused({ opened: { unused, unused_late: late } }: Pick<OpenedProps, 'opened'>): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { nights, amount } = unused;
  return (
    <>
      {nights > 0 && (
        <Note icon={CalendarX}>
          {t(TEXTS.unused, { nights: format.count('nights', nights) })}{' '}
          {amount > 0 ? t(TEXTS.kept, { sum: format.money(amount) }) : t(TEXTS.notYours)}
        </Note>
      )}
      {late && <Note icon={Clock}>{t(TEXTS.late, { time: late.time, sum: format.money(late.amount) })}</Note>}
    </>
  );
}

function LeaveButton({ byRoom, opened }: OpenedProps): ReactNode {
  const { unused, unused_late } = opened;
  const t = useT();
  const [isAsking, setAsking] = useState(false);
  const checkOut = (): Promise<void> => send('POST /departure/leave', { ...byRoom, unused_nights: unused.nights });
  const leave = useAction(checkOut);

  return (
    <>
      <Button
        size="lg"
        leftSection={<DoorOpen />}
        loading={leave.isBusy}
        onClick={() => (unused.nights > 0 || unused_late ? setAsking(true) : void leave.run())}
      >
        {t(TEXTS.leave)}
      </Button>
      <ConfirmDialog
        opened={isAsking}
        title={t(TEXTS.earlyTitle)}
        confirmLabel={t(TEXTS.leaveEarly)}
        onConfirm={checkOut}
        onClose={() => setAsking(false)}
      >
        <Stack>
          <Unused opened={opened} />
        </Stack>
      </ConfirmDialog>
    </>
  );
}

/** The bill, with one next step: to pay it, and then to leave. */
export function Leaving(props: OpenedProps): ReactNode {
  const [t, format, [query]] = [useT(), useFormat(), useSearchParams()];
  const { byRoom, room, departure, opened } = props;
  const { due, can_pay, finish, check_out, managed_elsewhere } = departure;
  const { door, bill, loose_ends } = opened;

  const aside = (
    <Panel title={t(TEXTS.before)}>
      <Unused opened={opened} />
      <Note icon={DoorOpen}>{t(TEXTS.things)}</Note>
      <LooseEnds ends={loose_ends} />
      {managed_elsewhere && <Note icon={CalendarPlus}>{t(TEXTS.longerAtDesk)}</Note>}
      {isDeskCalled(room) ? (
        <DeskCalled request={room.request} />
      ) : (
        (due === 0 || can_pay) && (
          <CallDeskButton byRoom={byRoom} room={room} variant="default" label={t(TEXTS.question)} />
        )
      )}
    </Panel>
  );
  const longer = (
    <Button component={Link} to={`?${query.toString()}&longer`} variant="default" leftSection={<CalendarPlus />}>
      {t(TEXTS.longer)}
    </Button>
  );

  return (
    <Page
      title={door === null ? t(TEXTS.title) : t(TEXTS.fromDoor, { door })}
      lead={t(TEXTS.lead, { category: room.category_name, day: format.day(finish), time: check_out })}
      actions={!managed_elsewhere && longer}
    >
      <WithAside aside={aside}>
        <BillPanel bill={bill}>
          <DueNotes departure={departure} />
        </BillPanel>
      </WithAside>
      <ActionBar summary={<OutcomeSummary outcome={{ to_pay: due }} when="now" />}>
        {due > 0 ? <SettleButton {...props} /> : <LeaveButton {...props} />}
      </ActionBar>
    </Page>
  );
}
