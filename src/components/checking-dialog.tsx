import { Loader, Modal, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useIdlePace } from '@/lib/idle-pace';
import { LAYERS } from '@/lib/layers';

const TEXTS = {
  booking: { ru: 'Проверяем бронирование', en: 'Checking your booking' },
  order: { ru: 'Проверяем заказ', en: 'Checking your order' },
  hint: {
    ru: 'Связь прервалась. Как только она вернётся, мы покажем результат. Повторять ничего не нужно.',
    en: 'The connection dropped. As soon as it is back we will show whether it went through. There is no need to do it again.',
  },
  reception: { ru: 'Стойка регистрации: {phone}', en: 'Reception: {phone}' },
} satisfies Texts;

/** Stands in the way of a second attempt for as long as `untilAnswered` is asking. */
export function CheckingDialog({ what }: { what: 'booking' | 'order' }): ReactNode {
  const t = useT();
  const { phone } = useHotel();
  useIdlePace('patient');
  return (
    <Modal opened onClose={() => {}} withCloseButton={false} zIndex={LAYERS.checking} title={t(TEXTS[what])}>
      <Text mb="md">{t(TEXTS.hint)}</Text>
      {phone && <Text mb="md">{t(TEXTS.reception, { phone })}</Text>}
      <Loader type="dots" />
    </Modal>
  );
}
