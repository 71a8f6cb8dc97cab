import { Button, Modal, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { BookingOutline } from '@contract/api/kiosks';
import { DialogActions } from '@/components/dialog-actions';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { isKiosk } from '@/lib/platform';
import { OutlineRows } from './outline-rows';

const TEXTS = {
  title: { ru: 'Одна бронь уже оформлена', en: 'One booking has already been made' },
  elsewhere: {
    ru: 'Её начали здесь, а завершили в другом окне или на стойке.',
    en: 'It was begun here, and finished in another window or at reception.',
  },
  dropped: { ru: 'Сейчас она уже не действует.', en: 'It no longer stands.' },
  notBooked: {
    ru: 'То, что выбрано сейчас, не забронировано. Это можно оформить отдельной бронью.',
    en: 'What is chosen now has not been booked. It can be made a booking of its own.',
  },
  open: { ru: 'Открыть ту бронь', en: 'Open that booking' },
  another: { ru: 'Оформить ещё одну', en: 'Make another booking' },
} satisfies Texts;

interface TakenDialogProps {
  booking: BookingOutline;
  /** That booking is all that was wanted. */
  onAccept: () => void;
  onAnother: () => void;
  onClose: () => void;
}

/** Confirm has found the draft booked from another screen. */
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
