import { Button, Modal, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { BookingOutline } from '@contract/api/kiosks';
import { DialogActions } from '@/components/dialog-actions';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { isKiosk } from '@/lib/platform';
import { OutlineRows } from './outline-rows';

const TEXTS = {
  title: { ru: 'Одна бронь уже оформлена', en: 'A booking has already been made' },
  elsewhere: {
    ru: 'Её начали здесь, а завершили в другом окне или у администратора.',
    en: 'It was started here and completed in another window or at reception.',
  },
  dropped: { ru: 'Сейчас она уже не действует.', en: 'It is no longer active.' },
  notBooked: {
    ru: 'То, что выбрано сейчас, не забронировано. Это можно оформить отдельной бронью.',
    en: 'Your current selection has not been booked. You can make it a separate booking.',
  },
  open: { ru: 'Открыть ту бронь', en: 'Open that booking' },
  another: { ru: 'Оформить ещё одну', en: 'Make another booking' },
} satisfies Texts;

interface TakenDialogProps {
  booking: BookingOutline;
  /** The user accepts the existing booking, and needs no other. */
  onAccept: () => void;
  onAnother: () => void;
  onClose: () => void;
}

/** Shown when Confirm finds that this draft has already been booked from another screen. */
export function TakenDialog({ booking, onAccept, onAnother, onClose }: TakenDialogProps): ReactNode {
  const t = useT();
  const isDropped = booking.status === 'cancelled' || booking.status === 'expired';
  return (
    <Modal opened title={t(TEXTS.title)} size="34rem" onClose={onClose}>
      <Stack gap="md">
        <p>
          {t(TEXTS.elsewhere)} {isDropped && t(TEXTS.dropped)}
        </p>
        <OutlineRows booking={booking} />
        <p>{t(TEXTS.notBooked)}</p>
        <DialogActions>
          <Button variant="default" onClick={onAnother}>
            {t(TEXTS.another)}
          </Button>
          <Button onClick={onAccept}>{t(isKiosk ? COMMON.finish : TEXTS.open)}</Button>
        </DialogActions>
      </Stack>
    </Modal>
  );
}
