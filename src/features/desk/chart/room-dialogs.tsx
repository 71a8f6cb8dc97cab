import { Alert, Button, Checkbox, Modal, Stack } from '@mantine/core';
import { BrushCleaning, CalendarPlus, Sparkles, Wrench } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import checkOutage from 'virtual:form/deskOutage';
import type { Bar, ChartDoor } from '@contract/api/desk-chart';
import type { FormValues } from '@contract/api/index';
import { addDays, type Day } from '@contract/dates';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { NightRangeFields, ReasonField } from '@/entities/desk/fields';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { isRefusal } from '@/lib/api-error';
import { useHotel } from '@/lib/hotel';
import { useAction } from '@/lib/use-action';
import { useReturnFocus } from '@/lib/use-return-focus';
import { newBookingPath } from './deeds';

const TEXTS = {
  room: { ru: 'Номер {door}', en: 'Room {door}' },
  occupied: { ru: 'Сейчас здесь живёт гость.', en: 'A guest lives here now.' },
  vacant: { ru: 'Сейчас здесь никто не живёт.', en: 'Nobody lives here now.' },
  markClean: { ru: 'Номер убран', en: 'Mark clean' },
  markDirty: { ru: 'Нужна уборка', en: 'Mark dirty' },
  book: { ru: 'Забронировать этот номер', en: 'Book this room' },
  outage: { ru: 'Поставить на ремонт', en: 'Take out of service' },
  outageOf: { ru: 'Ремонт: номер {door}', en: 'Out of service: room {door}' },
  outageHint: {
    ru: 'На эти ночи в продаже будет на один номер меньше.',
    en: 'One room fewer is on sale on these nights.',
  },
  door: { ru: 'Номер комнаты, если известен', en: 'Room number, if known' },
  overbook: { ru: 'Всё равно поставить на ремонт', en: 'Take it out of service anyway' },
  endTitle: { ru: 'Закончить ремонт?', en: 'End the repair?' },
  end: { ru: 'Вернуть в продажу', en: 'Put back in service' },
} satisfies Texts;

interface RoomDialogProps {
  category: string;
  room: ChartDoor;
  /** The night that a booking of it would begin with. */
  day: Day;
  onOutage: () => void;
  onClose: () => void;
}

export function RoomDialog({
  category,
  room: { door, dirty, occupied },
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
        <Button
          component={Link}
          to={newBookingPath({ start: day, finish: addDays(day, 1), category, door })}
          variant="default"
          leftSection={<CalendarPlus />}
        >
          {t(TEXTS.book)}
        </Button>
        <Button variant="default" leftSection={<Wrench />} onClick={onOutage}>
          {t(TEXTS.outage)}
        </Button>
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
  const t = useT();
  const { today } = useHotel();
  const [shortage, setShortage] = useState<string>();
  const [overbook, setOverbook] = useState(false);

  async function save(values: FormValues<'deskOutage'>): Promise<void> {
    try {
      await api('POST /desk/rooms/outage', { category, door, ...values, overbook });
    } catch (error) {
      if (isRefusal(error, 'would_overbook')) setShortage(error.message);
      throw error;
    }
  }

  return (
    <FormDialog
      title={door ? t(TEXTS.outageOf, { door }) : t(TEXTS.outage)}
      submitLabel={t(TEXTS.outage)}
      check={checkOutage}
      initialValues={{ from: today, to: today }}
      onSubmit={save}
      onClose={onClose}
    >
      <p>{t(TEXTS.outageHint)}</p>
      <div>
        <NightRangeFields />
        {door === undefined && <TextField name="door" label={t(TEXTS.door)} autoComplete="off" />}
        <ReasonField />
      </div>
      {shortage && (
        <Alert color="yellow">
          {shortage}
          <Checkbox
            label={t(TEXTS.overbook)}
            checked={overbook}
            onChange={({ currentTarget }) => setOverbook(currentTarget.checked)}
          />
        </Alert>
      )}
    </FormDialog>
  );
}

export function EndOutageDialog({ bar, onClose }: { bar: Bar; onClose: () => void }): ReactNode {
  const t = useT();
  const format = useFormat();
  return (
    <ConfirmDialog
      opened
      title={t(TEXTS.endTitle)}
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
