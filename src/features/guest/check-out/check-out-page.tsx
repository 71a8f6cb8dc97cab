import { Button } from '@mantine/core';
import { ArrowRight, BedDouble, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { ArrivalRoom } from '@contract/api/arrival';
import type { Text } from '@contract/language';
import { Page, Panel } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { FindStay } from '@/entities/stay-access/find-stay';
import { useArrival } from '@/entities/stay-access/use-arrival';
import { type Texts, useT } from '@/i18n/translate';
import { CHECK_OUT_PATH, checkInPath } from '@/lib/paths';
import { Leaving } from './leaving';
import { Left } from './left';
import { Locked } from './locked';
import { StayingOn } from './staying-on';
import { useDeparture } from './use-departure';

const TEXTS = {
  title: { ru: 'Выезд', en: 'Check out' },
  choose: {
    ru: 'Выезд оформляется для каждого номера отдельно. Выберите свой.',
    en: 'Each room is checked out separately. Please choose yours.',
  },
  door: { ru: 'Номер {door}', en: 'Room {door}' },
  left: { ru: '{room}: выезд оформлен', en: '{room}: checked out' },
  notIn: { ru: 'По этой брони ещё никто не заселился', en: 'Nobody has checked in on this booking' },
  toCheckIn: { ru: 'К заселению', en: 'Go to check-in' },
  lost: { ru: 'Эта бронь здесь не открыта', en: 'This booking cannot be opened here' },
  find: { ru: 'Найти бронь', en: 'Find my booking' },
} satisfies Texts;

function Room({ number, room, hasOthers }: { number: string; room: ArrivalRoom; hasOthers: boolean }): ReactNode {
  const [query] = useSearchParams();
  const byRoom = { number_booking: number, position: room.position };
  const reply = useDeparture(byRoom);

  return (
    <Loaded reply={reply}>
      {(departure) => {
        const [props, { opened, status }] = [{ byRoom, room, departure }, departure];
        if (status === 'checked_in' && query.has('longer')) return <StayingOn {...props} />;
        if (!opened) return <Locked {...props} />;
        if (status === 'checked_out') return <Left {...props} opened={opened} hasOthers={hasOthers} />;
        return <Leaving {...props} opened={opened} />;
      }}
    </Loaded>
  );
}

function RoomChoice({ rooms }: { rooms: readonly ArrivalRoom[] }): ReactNode {
  const t = useT();
  const [query] = useSearchParams();

  return (
    <Page title={t(TEXTS.title)} lead={t(TEXTS.choose)} narrow>
      <Panel>
        {rooms.map(({ position, door, category_name, status }) => {
          const name = door ? t(TEXTS.door, { door: door.door }) : `${category_name} (${position + 1})`;
          return (
            <Button
              key={position}
              component={Link}
              to={`?${query.toString()}&room=${position}`}
              size="lg"
              variant={status === 'checked_in' ? 'light' : 'default'}
              justify="space-between"
              rightSection={<ArrowRight />}
            >
              {status === 'checked_in' ? name : t(TEXTS.left, { room: name })}
            </Button>
          );
        })}
      </Panel>
    </Page>
  );
}

function Elsewhere({
  icon,
  title,
  to,
  label,
}: {
  icon: typeof SearchX;
  title: Text;
  to: string;
  label: Text;
}): ReactNode {
  const t = useT();
  return (
    <Page title={t(TEXTS.title)} narrow>
      <Empty icon={icon} title={t(title)}>
        <Button component={Link} to={to} replace size="lg">
          {t(label)}
        </Button>
      </Empty>
    </Page>
  );
}

function Booking({ number }: { number: string }): ReactNode {
  const [query] = useSearchParams();
  const reply = useArrival(number);
  if (reply.error?.status === 404)
    return <Elsewhere icon={SearchX} title={TEXTS.lost} to={CHECK_OUT_PATH} label={TEXTS.find} />;

  return (
    <Loaded reply={reply}>
      {(arrival) => {
        const rooms = arrival.rooms.filter(({ status }) => status === 'checked_in' || status === 'checked_out');
        if (rooms.length === 0)
          return <Elsewhere icon={BedDouble} title={TEXTS.notIn} to={checkInPath(number)} label={TEXTS.toCheckIn} />;
        const room =
          rooms.length === 1 ? rooms[0] : rooms.find(({ position }) => String(position) === query.get('room'));
        if (!room) return <RoomChoice rooms={rooms} />;
        const hasOthers = rooms.some((other) => other !== room && other.status === 'checked_in');
        // The key includes `access`, so that the room reloads after a proof: the server sends no event for one.
        return <Room key={`${room.position} ${room.access}`} number={number} room={room} hasOthers={hasOthers} />;
      }}
    </Loaded>
  );
}

export function CheckOutPage(): ReactNode {
  const number = useSearchParams()[0].get('number');
  return number ? <Booking number={number} /> : <FindStay purpose="out" />;
}
