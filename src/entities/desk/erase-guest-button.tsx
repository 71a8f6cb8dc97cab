import { Alert, Button, Checkbox, Text } from '@mantine/core';
import { TriangleAlert, UserX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Erasure, GuestKey } from '@contract/api/operations';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Row, Rows } from '@/components/rows';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { notices } from '@/lib/notices';
import { isKiosk } from '@/lib/platform';
import { useAction } from '@/lib/use-action';
import { refresh } from '@/lib/use-api';

const TEXTS = {
  open: { ru: 'Удалить данные гостя', en: 'Erase guest' },
  title: { ru: 'Удалить личные данные гостя?', en: 'Erase this guest’s personal data?' },
  what: {
    ru: 'Исчезнут имя, телефон, почта, переписка, заметки и сохранённые карты. Даты, суммы и оплаты останутся в учёте.',
    en: 'The name, phone, email, chats, notes and saved cards will be gone. Dates, amounts and payments stay in the accounts.',
  },
  account: {
    ru: 'Личный кабинет закроется, а баллы пропадут.',
    en: 'The account will be closed, and its points lost.',
  },
  register: {
    ru: 'Имена, документы и подпись останутся в учёте гостей до {day}: этого требует закон. Затем они удалятся сами.',
    en: 'Names, documents and the signature stay in the guest register until {day}, as the law requires. Then they are deleted too.',
  },
  debt: {
    ru: 'Гость должен отелю {sum}. После удаления данных спросить долг будет не с кого.',
    en: 'This guest owes the hotel {sum}. Once they are erased, there is nobody to ask for it.',
  },
  understood: { ru: 'Понимаю, что вернуть данные будет нельзя', en: 'I understand that this cannot be undone' },
  erase: { ru: 'Удалить навсегда', en: 'Erase permanently' },
  erased: { ru: 'Личные данные гостя удалены', en: 'The guest’s personal data has been erased' },
} satisfies Texts;

interface EraseGuestProps {
  guest: GuestKey;
  onErased?: () => void;
}

/** The bookings are listed because a mistyped phone can bring a stranger's among them. */
function Scope({ erasure }: { erasure: Erasure }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  return (
    <>
      <Text>
        {t(TEXTS.what)} {erasure.has_account && t(TEXTS.account)}
      </Text>
      {erasure.register_until && (
        <Text>
          {t(TEXTS.register, {
            day: format.day(erasure.register_until, { day: 'numeric', month: 'long', year: 'numeric' }),
          })}
        </Text>
      )}
      {erasure.debt > 0 && (
        <Alert color="yellow" icon={<TriangleAlert />}>
          {t(TEXTS.debt, { sum: format.money(erasure.debt) })}
        </Alert>
      )}
      {erasure.bookings.length > 0 && (
        <Rows>
          {erasure.bookings.map(({ number_booking, guest, start, finish }) => (
            <Row key={number_booking} label={guest || '—'} hint={number_booking}>
              {format.dayRange(start, finish)}
            </Row>
          ))}
        </Rows>
      )}
    </>
  );
}

export function EraseGuestButton({ guest, onErased }: EraseGuestProps): ReactNode {
  const t = useT();
  const [erasure, setErasure] = useState<Erasure | null>(null);
  const [isOpen, setOpen] = useState(false);
  const [isUnderstood, setUnderstood] = useState(false);
  const open = useAction(async () => {
    setErasure(await api('POST /desk/erasure/preview', guest));
    setUnderstood(false);
    setOpen(true);
  });
  async function erase(): Promise<void> {
    await api('POST /desk/erasure', guest);
    notices.success(TEXTS.erased);
    if (onErased) onErased();
    else void refresh();
  }
  if (isKiosk) return null;
  return (
    <>
      <Button
        variant="default"
        c="red"
        leftSection={<UserX size={18} />}
        loading={open.isBusy}
        onClick={() => open.run()}
      >
        {t(TEXTS.open)}
      </Button>
      <ConfirmDialog
        opened={isOpen}
        title={t(TEXTS.title)}
        confirmLabel={t(TEXTS.erase)}
        danger
        disabled={!isUnderstood}
        onConfirm={erase}
        onClose={() => setOpen(false)}
      >
        {erasure && <Scope erasure={erasure} />}
        {erasure?.obstacle ? (
          <Text c="red" role="alert">
            {erasure.obstacle}
          </Text>
        ) : (
          <Checkbox
            label={t(TEXTS.understood)}
            checked={isUnderstood}
            onChange={({ target }) => setUnderstood(target.checked)}
          />
        )}
      </ConfirmDialog>
    </>
  );
}
