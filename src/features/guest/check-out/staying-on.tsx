import { Button } from '@mantine/core';
import { CalendarX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import type { StayOffers } from '@contract/api/departure';
import { daysBetween } from '@contract/dates';
import { ActionBar } from '@/components/action-bar';
import { type Choice, Choices } from '@/components/choices';
import { Page, Panel } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { OutcomeSummary } from '@/entities/prices/outcome-summary';
import { DeskCalled } from '@/entities/stay-access/desk-called';
import { ProofPanel } from '@/entities/stay-access/proof-panel';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { notices } from '@/lib/notices';
import { useAction } from '@/lib/use-action';
import { useApi } from '@/lib/use-api';
import styles from './check-out.module.css';
import { CallDeskButton, isDeskCalled } from './due';
import type { RoomProps } from './room-props';
import { refreshDeparture } from './use-departure';

const TEXTS = {
  title: { ru: 'Остаться подольше', en: 'Stay longer' },
  lead: {
    ru: 'Сейчас ваш выезд {day} до {time}. Номер останется прежним.',
    en: 'You are due to leave on {day} by {time}. If you stay on, you keep the same room.',
  },
  proof: {
    ru: 'Сначала подтвердите, что это вы. Подойдёт любой из способов.',
    en: 'First, please confirm it is you with one of these options.',
  },
  late: { ru: 'Поздний выезд', en: 'Late check-out' },
  nights: { ru: 'Ещё ночи', en: 'More nights' },
  untilTime: { ru: 'До {time}', en: 'Until {time}' },
  untilDay: { ru: 'До {day}', en: 'Until {day}' },
  noLate: {
    ru: 'Поздний выезд из этого номера сейчас невозможен.',
    en: 'Late check-out is not available for this room at present.',
  },
  noNights: {
    ru: 'На следующую ночь этот номер предложить не можем. Администратор поищет другой.',
    en: 'We cannot offer this room for the next night. Reception can look for another.',
  },
  none: { ru: 'Остаться в этом номере не получится', en: 'We cannot extend your stay in this room' },
  noneHint: {
    ru: 'Администратор поищет другой или примет багаж.',
    en: 'Reception can look for another, or look after your luggage.',
  },
  choose: { ru: 'Выберите время или день выезда', en: 'Choose when you will leave' },
  lateGoes: {
    ru: 'Поздний выезд отменится, это учтено в цене',
    en: 'Your late check-out will be cancelled, and the price reflects this',
  },
  buy: { ru: 'Продлить', en: 'Extend my stay' },
  bought: { ru: 'Готово. Теперь ваш выезд {day} до {time}', en: 'Done. You now leave on {day} by {time}' },
  toBill: { ru: 'К счёту', en: 'Back to the bill' },
} satisfies Texts;

function Offers({
  byRoom,
  room,
  departure,
  offers,
  billPath,
}: RoomProps & { offers: StayOffers; billPath: string }): ReactNode {
  const [t, format, navigate] = [useT(), useFormat(), useNavigate()];
  const [choice, choose] = useState<string>();
  const chosen =
    offers.late.find(({ time }) => time === choice) ?? offers.nights.find(({ finish }) => finish === choice);

  const buy = useAction(async () => {
    try {
      if (!chosen) return;
      const after = await commit('POST /departure/extend', { ...byRoom, ...chosen }, { about: 'booking' });
      notices.success(t(TEXTS.bought, { day: format.day(after.finish), time: after.check_out }));
      await navigate(billPath, { replace: true });
    } finally {
      await refreshDeparture();
    }
  });

  const askDesk = isDeskCalled(room) ? (
    <DeskCalled request={room.request} />
  ) : (
    <CallDeskButton byRoom={byRoom} room={room} variant="default" />
  );
  if (offers.late.length + offers.nights.length === 0) {
    return (
      <Panel>
        <Empty icon={CalendarX} title={t(TEXTS.none)} hint={t(TEXTS.noneHint)}>
          {askDesk}
        </Empty>
      </Panel>
    );
  }

  const late = offers.late.map(({ time, price }) => ({
    value: time,
    label: t(TEXTS.untilTime, { time }),
    hint: format.money(price),
  }));
  const nights = offers.nights.map(({ finish, price }) => ({
    value: finish,
    label: t(TEXTS.untilDay, { day: format.day(finish) }),
    hint: `${format.count('nights', daysBetween(departure.finish, finish))} · ${format.money(price)}`,
  }));
  const group = (title: string, options: Choice<string>[], otherwise: ReactNode): ReactNode => (
    <Panel title={title}>
      {options.length > 0 ? (
        <Choices hideLabel label={title} options={options} value={choice} onChange={choose} />
      ) : (
        otherwise
      )}
    </Panel>
  );
  const summary = chosen ? (
    <OutcomeSummary
      outcome={{ to_pay: chosen.price }}
      when="room"
      notes={[offers.has_late && 'finish' in chosen && t(TEXTS.lateGoes)]}
    />
  ) : (
    t(TEXTS.choose)
  );

  return (
    <>
      {group(t(TEXTS.late), late, <p className={styles.quiet}>{t(TEXTS.noLate)}</p>)}
      {group(
        t(TEXTS.nights),
        nights,
        <div className={styles.spread}>
          <p className={styles.quiet}>{t(TEXTS.noNights)}</p>
          {askDesk}
        </div>,
      )}
      <ActionBar summary={summary}>
        <Button size="lg" disabled={!chosen} loading={buy.isBusy} onClick={() => buy.run()}>
          {t(TEXTS.buy)}
        </Button>
      </ActionBar>
    </>
  );
}

export function StayingOn(props: RoomProps): ReactNode {
  const [t, format, [query]] = [useT(), useFormat(), useSearchParams()];
  const { byRoom, room, departure } = props;
  const isProven = room.access === 'proven';
  const reply = useApi('POST /departure/offers', isProven ? byRoom : null, { live: 'booking', quiet: true });
  const billPath = `?${new URLSearchParams([...query].filter(([key]) => key !== 'longer')).toString()}`;

  return (
    <Page
      title={t(TEXTS.title)}
      lead={isProven ? t(TEXTS.lead, { day: format.day(departure.finish), time: departure.check_out }) : t(TEXTS.proof)}
      actions={
        <Button component={Link} to={billPath} replace variant="default">
          {t(TEXTS.toBill)}
        </Button>
      }
    >
      {isProven ? (
        <Loaded reply={reply}>{(offers) => <Offers {...props} offers={offers} billPath={billPath} />}</Loaded>
      ) : (
        <ProofPanel number={byRoom.number_booking} room={room} />
      )}
    </Page>
  );
}
