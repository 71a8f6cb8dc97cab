import { Button, Modal } from '@mantine/core';
import { ConciergeBell } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { DeskBooking } from '@contract/api/desk-booking';
import type { Day } from '@contract/dates';
import { fullName } from '@contract/names';
import { ORDER_KINDS, type OrderKind } from '@contract/orders';
import { may } from '@contract/permissions';
import { Choices } from '@/components/choices';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { Kept } from '@/lib/kept';
import { notices } from '@/lib/notices';
import { useReturnFocus } from '@/lib/use-return-focus';
import { useUser } from '@/lib/user';
import { DeskShop } from './desk-shop';
import { Draft } from './draft';
import styles from './order-for-guest.module.css';
import { refreshDeskOrders } from './refresh-orders';
import { SHOPS } from './shops';
import { WORDS } from './texts';

const TEXTS = {
  open: { ru: 'Оформить заказ', en: 'Place an order' },
  title: { ru: 'Заказ для гостя', en: 'New order' },
  kind: { ru: 'Раздел', en: 'Section' },
  room: { ru: 'Для какого номера', en: 'For which room' },
  nth: { ru: '{n}-й номер брони', en: 'Room {n} of the booking' },
  awaited: { ru: 'ещё не заехал', en: 'not arrived yet' },
  chooseRoom: { ru: 'Сначала выберите номер.', en: 'Choose the room first.' },
  placed: { ru: 'Заказ № {id} оформлен и добавлен в очередь', en: 'Order {id} has been placed' },
} satisfies Texts;

type Stay = DeskBooking['stays'][number];

/** The shop and the room that the dialog shows. */
interface Chosen {
  kind: OrderKind;
  position?: number;
}

interface DialogProps {
  page: DeskBooking;
  stays: Stay[];
  kinds: OrderKind[];
  chosen: Chosen;
  /** Null closes it. */
  onChoose: (chosen: Chosen | null) => void;
}

/** For a guest who comes on a later day it opens on that day, so that nothing is ordered for today by a slip. */
function draftFor(kind: OrderKind, number_booking: string, { position, start }: Stay, today: Day): Draft {
  const draft = new Draft(kind, null, { number_booking, position });
  if (start > today && !draft.choices.date) draft.choose({ date: start });
  return draft;
}

function OrderDialog({ page: { booking }, stays, kinds, chosen, onChoose }: DialogProps): ReactNode {
  const [t, format, { today }] = [useT(), useFormat(), useHotel()];
  const { number_booking } = booking;
  const stay =
    stays.find(({ position }) => position === chosen.position) ?? (stays.length === 1 ? stays[0] : undefined);
  const [draft, setDraft] = useState<Draft | null>(null);
  // What was chosen for one room is kept for another, since the draft is read back under the same name.
  if (stay && (draft?.kind !== chosen.kind || draft.forRoom?.position !== stay.position))
    setDraft(draftFor(chosen.kind, number_booking, stay, today));
  useReturnFocus(true);

  function nameOf({ position, door, status, people: [first] }: Stay): string {
    const room = door === null ? t(TEXTS.nth, { n: position + 1 }) : t(WORDS.room, { door });
    return [room, first?.surname, status === 'confirmed' && t(TEXTS.awaited)].filter(Boolean).join(' · ');
  }

  const { start, finish } = stay ?? booking;

  async function onPlaced({ id }: { id: number }): Promise<void> {
    notices.success(t(TEXTS.placed, { id: String(id) }));
    onChoose(null);
    await refreshDeskOrders();
  }

  return (
    <Modal
      opened
      size="68rem"
      title={`${t(TEXTS.title)}: ${fullName(booking.guest)} · ${format.dayRange(start, finish)}`}
      closeOnClickOutside={false}
      onClose={() => onChoose(null)}
    >
      <div className={styles.dialog}>
        <div className={styles.pills}>
          {stays.length > 1 && (
            <Choices
              label={t(TEXTS.room)}
              look="pills"
              value={stay?.position}
              options={stays.map((each) => ({ value: each.position, label: nameOf(each) }))}
              onChange={(position) => onChoose({ ...chosen, position })}
            />
          )}
          <Choices
            label={t(TEXTS.kind)}
            hideLabel={stays.length === 1}
            look="pills"
            value={chosen.kind}
            options={kinds.map((value) => ({ value, label: t(SHOPS[value].title), icon: SHOPS[value].icon }))}
            onChange={(kind) => onChoose({ ...chosen, kind })}
          />
        </div>
        {!stay && <p>{t(TEXTS.chooseRoom)}</p>}
        {stay && draft && (
          <DeskShop draft={draft} guestName={(stay.people[0] ?? booking.guest).name} onPlaced={onPlaced} />
        )}
      </div>
    </Modal>
  );
}

const keptDialog = (number: string): Kept<Chosen> => new Kept(`desk-order ${number}`);

function forgetOrder(number_booking: string): void {
  keptDialog(number_booking).forget();
  for (const kind of ORDER_KINDS) new Draft(kind, null, { number_booking, position: 0 }).clear();
}

function OrderButton({ page }: { page: DeskBooking }): ReactNode {
  const [t, { features }, user] = [useT(), useHotel(), useUser()];
  const number = page.booking.number_booking;
  const [chosen, setChosen] = useState(() => keptDialog(number).read());
  // Leaving the screen discards the order. A reload skips this clean-up, so the dialog reopens.
  useEffect(() => () => forgetOrder(number), [number]);

  function choose(next: Chosen | null): void {
    if (next) keptDialog(number).write(next);
    else forgetOrder(number);
    setChosen(next);
  }

  const stays = page.stays.filter(({ status }) => status === 'checked_in' || status === 'confirmed');
  const kinds = ORDER_KINDS.filter((kind) => features.includes(SHOPS[kind].feature));
  const [kind] = kinds;
  if (!kind || stays.length === 0 || !may(user, 'orders')) return null;
  return (
    <>
      <Button variant="default" leftSection={<ConciergeBell size={18} />} onClick={() => choose({ kind })}>
        {t(TEXTS.open)}
      </Button>
      {chosen && <OrderDialog page={page} stays={stays} kinds={kinds} chosen={chosen} onChoose={choose} />}
    </>
  );
}

/** Shows nothing if the hotel sells nothing, or if none of the booking's rooms is in the house or awaited. */
export function OrderForGuestButton({ page }: { page: DeskBooking }): ReactNode {
  return <OrderButton key={page.booking.number_booking} page={page} />;
}
