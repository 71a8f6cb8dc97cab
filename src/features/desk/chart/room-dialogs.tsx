import { Button, Modal, Stack, Text } from '@mantine/core';
import { BrushCleaning, CalendarPlus, Sparkles, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Bar, ChartDoor } from '@contract/api/desk-chart';
import { addDays, type Day } from '@contract/dates';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { OUTAGE, RepairDialog } from '@/entities/desk/repair-dialog';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useAction } from '@/lib/use-action';
import { useReturnFocus } from '@/lib/use-return-focus';
import { newBookingPath } from './deeds';

const TEXTS = {
  room: { ru: 'Номер {door}', en: 'Room {door}' },
  occupied: { ru: 'Сейчас здесь живёт гость.', en: 'This room is occupied.' },
  vacant: { ru: 'Сейчас здесь никто не живёт.', en: 'This room is vacant.' },
  markClean: { ru: 'Номер убран', en: 'Mark clean' },
  markDirty: { ru: 'Нужна уборка', en: 'Mark dirty' },
  book: { ru: 'Забронировать этот номер', en: 'Book this room' },
  linked: {
    ru: 'Этот номер продаёт TravelLine. Бронируйте его и закрывайте на ремонт там.',
    en: 'TravelLine sells this room. Book it, and close it for repair, there.',
  },
  endTitle: { ru: 'Закончить ремонт в номере {door}?', en: 'End the repair of room {door}?' },
  end: { ru: 'Вернуть в продажу', en: 'Put back in service' },
} satisfies Texts;

interface RoomDialogProps {
  category: string;
  room: ChartDoor;
  isLinked?: boolean;
  /** The night that a booking of it would begin with. */
  day: Day;
  onOutage: () => void;
  onClose: () => void;
}

export function RoomDialog({
  category,
  room: { door, dirty, occupied },
  isLinked,
  day,
  onOutage,
  onClose,
}: RoomDialogProps): ReactNode {
  const t = useT();
  useReturnFocus();
  const mark = useAction(() => api('POST /desk/rooms/state', { category, door, dirty: !dirty }).then(onClose));
  return (
    <Modal opened size="24rem" title={t(TEXTS.room, { door })} onClose={onClose}>
      <Stack gap="sm">
        <p>{t(occupied ? TEXTS.occupied : TEXTS.vacant)}</p>
        <Button
          data-autofocus
          variant={dirty ? 'filled' : 'default'}
          leftSection={dirty ? <Sparkles /> : <BrushCleaning />}
          loading={mark.isBusy}
          onClick={() => mark.run()}
        >
          {t(dirty ? TEXTS.markClean : TEXTS.markDirty)}
        </Button>
        {isLinked ? (
          <Text c="dimmed">{t(TEXTS.linked)}</Text>
        ) : (
          <>
            <Button
              component={Link}
              to={newBookingPath({ start: day, finish: addDays(day, 1), category, door })}
              variant="default"
              leftSection={<CalendarPlus />}
            >
              {t(TEXTS.book)}
            </Button>
            <Button variant="default" leftSection={<Wrench />} onClick={onOutage}>
              {t(OUTAGE)}
            </Button>
          </>
        )}
      </Stack>
    </Modal>
  );
}

export function OutageDialog({
  category,
  door,
  onClose,
}: {
  category: string;
  door?: string;
  onClose: () => void;
}): ReactNode {
  return (
    <RepairDialog
      door={door}
      onSave={(repair) => api('POST /desk/rooms/outage', { category, door, ...repair })}
      onClose={onClose}
    />
  );
}

export function EndOutageDialog({ door, bar, onClose }: { door: string; bar: Bar; onClose: () => void }): ReactNode {
  const t = useT();
  const format = useFormat();
  return (
    <ConfirmDialog
      opened
      title={t(TEXTS.endTitle, { door })}
      confirmLabel={t(TEXTS.end)}
      onConfirm={() => api('POST /desk/rooms/outage/end', { id: bar.outage_id ?? 0 })}
      onClose={onClose}
    >
      <p>
        <b>{format.dayRange(bar.start, addDays(bar.finish, -1))}.</b> {bar.label}
      </p>
    </ConfirmDialog>
  );
}
