import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Page, Panel } from '@/components/page';
import { ProofPanel } from '@/entities/stay-access/proof-panel';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { CHECK_OUT_PATH } from '@/lib/paths';
import { Due } from './due';
import type { RoomProps } from './room-props';

const TEXTS = {
  title: { ru: 'Подтвердите, что это вы', en: 'Please confirm it is you' },
  early: {
    ru: 'Ваш выезд {day}. Чтобы раньше открыть счёт или выехать, нужно подтверждение. Подойдёт любой из способов.',
    en: 'You leave on {day}. To see the bill or check out before then, choose one of these options.',
  },
  today: {
    ru: 'Чтобы открыть счёт и выехать, укажите номер комнаты или выберите другой способ.',
    en: 'To see the bill and check out, enter your room number or choose another option.',
  },
  door: { ru: 'Указать номер комнаты', en: 'Enter my room number' },
} satisfies Texts;

/** For a visit that has only found the booking. It may still pay. */
export function Locked(props: RoomProps): ReactNode {
  const [t, format, { today }] = [useT(), useFormat(), useHotel()];
  const { byRoom, room, departure } = props;
  const isEarly = today < departure.finish;
  const byDoor = !isEarly && departure.status === 'checked_in' && (
    <Button component={Link} to={CHECK_OUT_PATH} size="lg">
      {t(TEXTS.door)}
    </Button>
  );

  return (
    <Page
      title={t(TEXTS.title)}
      lead={isEarly ? t(TEXTS.early, { day: format.day(departure.finish) }) : t(TEXTS.today)}
      actions={byDoor}
    >
      <ProofPanel number={byRoom.number_booking} room={room} />
      {departure.due > 0 && (
        <Panel>
          <Due {...props} />
        </Panel>
      )}
    </Page>
  );
}
