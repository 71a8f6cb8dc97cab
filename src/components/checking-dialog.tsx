import { Loader, Modal, Text } from '@mantine/core';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { type Texts, useT } from '@/i18n/translate';
import { checking, type CheckedThing } from '@/lib/commit';
import { useHotel } from '@/lib/hotel';
import { useIdlePace } from '@/lib/idle-pace';
import { LAYERS } from '@/lib/layers';

const TEXTS = {
  booking: { ru: 'Проверяем бронирование', en: 'Checking your booking' },
  order: { ru: 'Проверяем заказ', en: 'Checking your order' },
  payment: { ru: 'Проверяем оплату', en: 'Checking your payment' },
  entry: { ru: 'Проверяем, сохранилось ли', en: 'Checking whether it was saved' },
  hint: {
    ru: 'Связь прервалась. Как только она вернётся, мы покажем результат. Повторять ничего не нужно.',
    en: 'The connection dropped. As soon as it is back we will show whether it went through. There is no need to do it again.',
  },
  reception: { ru: 'Ресепшен: {phone}', en: 'Reception: {phone}' },
} satisfies Texts;

function Checking({ what }: { what: CheckedThing }): ReactNode {
  const t = useT();
  const { phone } = useHotel();
  useIdlePace('paying');
  return (
    <Modal opened onClose={() => {}} withCloseButton={false} zIndex={LAYERS.checking} title={t(TEXTS[what])}>
      <Text mb="md">{t(TEXTS.hint)}</Text>
      {phone && <Text mb="md">{t(TEXTS.reception, { phone })}</Text>}
      <Loader type="dots" />
    </Modal>
  );
}

/** Blocks the page while `commit` finds out whether a command went through, so that it is not sent twice. */
export const CheckingDialog = observer(function CheckingDialog(): ReactNode {
  return checking.subject && <Checking what={checking.subject} />;
});
