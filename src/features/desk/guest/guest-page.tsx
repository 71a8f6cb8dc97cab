import { Button, Group, Text } from '@mantine/core';
import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import type { DeskGuest } from '@contract/api/desk-guest';
import { wallClock } from '@contract/dates';
import { LEVEL_NAMES, REASON_NAMES } from '@contract/loyalty';
import { may } from '@contract/permissions';
import { formatPhone } from '@contract/phone';
import { Page, Panel } from '@/components/page';
import { Row, Rows } from '@/components/rows';
import { Loaded } from '@/components/states';
import { BookingList, NAMELESS } from '@/entities/desk/booking-list';
import { EraseGuestButton } from '@/entities/desk/erase-guest-button';
import { Figures } from '@/entities/desk/figures';
import { HistoryList } from '@/entities/desk/history-list';
import styles from '@/entities/desk/panels.module.css';
import { ReceptionCodeButton } from '@/entities/desk/reception-code';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import { useUser } from '@/lib/user';
import { DetailsDialog, GUEST_TEXTS, PhoneDialog, PointsDialog } from './guest-dialogs';

const TEXTS = {
  ...GUEST_TEXTS,
  since: { ru: 'Личный кабинет с {day}', en: 'Account since {day}' },
  level: { ru: 'Уровень', en: 'Level' },
  points: { ru: 'Баллы', en: 'Points' },
  balance: { ru: '{points, number} GR', en: '{points, number} GR' },
  stayed: { ru: 'Прожито', en: 'Stayed' },
  bookings: { ru: 'Брони', en: 'Bookings' },
  noBookings: { ru: 'Броней пока нет', en: 'No bookings yet' },
  noPoints: { ru: 'Баллы ещё не начислялись', en: 'No points yet' },
  correct: { ru: 'Исправить', en: 'Edit' },
  adminOnly: { ru: 'Сменить телефон может только управляющий.', en: 'Only a manager can change the phone number.' },
  history: { ru: 'История', en: 'History' },
} satisfies Texts;

const DIALOGS = { details: DetailsDialog, points: PointsDialog, phone: PhoneDialog };

function PointsLedger({ ledger }: Pick<DeskGuest, 'ledger'>): ReactNode {
  const t = useT();
  const format = useFormat();
  if (ledger.length === 0) return <Text c="dimmed">{t(TEXTS.noPoints)}</Text>;
  return (
    <Rows>
      {ledger.map(({ id, at, amount, reason, note, staff, number_booking }) => (
        <Row
          key={id}
          label={t(REASON_NAMES[reason])}
          hint={[format.instant(at), number_booking && format.numbered(number_booking), staff, note]
            .filter(Boolean)
            .join(' · ')}
        >
          {amount > 0 ? '+' : '−'}
          {t(TEXTS.balance, { points: Math.abs(amount) })}
        </Row>
      ))}
    </Rows>
  );
}

function OpenGuest({ guest }: { guest: DeskGuest }): ReactNode {
  const t = useT();
  const format = useFormat();
  const navigate = useNavigate();
  const { timezone } = useHotel();
  const mayChangePhone = may(useUser(), 'change-phone');
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const Dialog = dialog && DIALOGS[dialog];
  const since = format.day(wallClock(guest.since, timezone).day, { dateStyle: 'long' });
  const name = [guest.surname, guest.name, guest.fathername].join(' ').trim();
  return (
    <Page
      title={name || t(NAMELESS)}
      lead={t(TEXTS.since, { day: since })}
      actions={<ReceptionCodeButton variant="default" phone={guest.phone} />}
    >
      <Figures
        figures={[
          { label: t(TEXTS.level), value: t(LEVEL_NAMES[guest.level]) },
          { label: t(TEXTS.points), value: t(TEXTS.balance, { points: guest.points }) },
          { label: t(TEXTS.stayed), value: format.count('nights', guest.nights) },
        ]}
      />
      <div className={styles.wideAndNarrow}>
        <div className={styles.column}>
          <Panel title={t(TEXTS.bookings)}>
            <BookingList rows={guest.bookings} empty={t(TEXTS.noBookings)} />
          </Panel>
          <Panel
            title={t(TEXTS.points)}
            actions={
              <Button variant="default" onClick={() => setDialog('points')}>
                {t(TEXTS.adjust)}
              </Button>
            }
          >
            <PointsLedger ledger={guest.ledger} />
          </Panel>
        </div>
        <div className={styles.column}>
          <Panel
            title={t(TEXTS.details)}
            actions={
              <Button variant="subtle" leftSection={<Pencil />} onClick={() => setDialog('details')}>
                {t(TEXTS.correct)}
              </Button>
            }
          >
            <Rows>
              <Row label={t(COMMON.phone)}>{formatPhone(guest.phone)}</Row>
              <Row label="Email">{guest.email || '—'}</Row>
              <Row label={t(TEXTS.birthday)}>
                {guest.birthday ? format.day(guest.birthday, { dateStyle: 'long' }) : '—'}
              </Row>
            </Rows>
            {!mayChangePhone && (
              <Text c="dimmed" size="sm">
                {t(TEXTS.adminOnly)}
              </Text>
            )}
            <Group gap="xs">
              {mayChangePhone && (
                <Button variant="default" onClick={() => setDialog('phone')}>
                  {t(TEXTS.changePhone)}
                </Button>
              )}
              <EraseGuestButton
                guest={{ user_id: guest.user_id }}
                onErased={() => void navigate('/desk', { replace: true })}
              />
            </Group>
          </Panel>
          <Panel title={t(TEXTS.history)}>
            <HistoryList lines={guest.history} />
          </Panel>
        </div>
      </div>
      {Dialog && <Dialog guest={guest} onClose={() => setDialog(undefined)} />}
    </Page>
  );
}

export function GuestPage(): ReactNode {
  const reply = useApi(
    'GET /desk/guest',
    { user_id: Number(useParams().id) },
    { live: ['booking', 'points'], quiet: true },
  );
  return <Loaded reply={reply}>{(guest) => <OpenGuest key={guest.user_id} guest={guest} />}</Loaded>;
}
