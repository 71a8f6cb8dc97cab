import { ActionIcon, Button } from '@mantine/core';
import { CreditCard, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { SavedCard } from '@contract/api/payments';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Panel } from '@/components/page';
import { Problem } from '@/components/problem';
import { Empty, Loaded } from '@/components/states';
import { useCardLabels } from '@/entities/payments/card-labels';
import { Waiting } from '@/entities/payments/payment-progress';
import { visitProvider } from '@/entities/payments/provider-page';
import { useNewCard } from '@/entities/payments/use-new-card';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import { useIdlePace } from '@/lib/idle-pace';
import { useAction } from '@/lib/use-action';
import { useApi } from '@/lib/use-api';
import styles from './saved-cards.module.css';

const TEXTS = {
  title: { ru: 'Мои карты', en: 'My cards' },
  add: { ru: 'Добавить карту', en: 'Add a card' },
  none: { ru: 'Сохранённых карт нет', en: 'No saved cards' },
  noneHint: {
    ru: 'С сохранённой картой для оплаты хватит четырёх последних цифр.',
    en: 'With a saved card, its last four digits are all you need to pay.',
  },
  waiting: { ru: 'Ждём ответа банка…', en: 'Waiting for the bank…' },
  failed: {
    ru: 'Банк не подтвердил карту. Попробуйте другую.',
    en: 'The bank did not confirm the card. Try another one.',
  },
  removeCard: { ru: 'Удалить карту {brand}', en: 'Remove the {brand} card' },
  remove: { ru: 'Удалить', en: 'Remove' },
  removeTitle: { ru: 'Удалить карту?', en: 'Remove the card?' },
  removeHint: {
    ru: 'Возвраты по прошлым платежам всё равно придут на эту карту.',
    en: 'Refunds of earlier payments will still reach it.',
  },
} satisfies Texts;

function CardList(): ReactNode {
  const t = useT();
  const cards = useApi('GET /paycard/getcard', undefined, { live: 'cards' });
  const labelsOf = useCardLabels(cards.data ?? []);
  const [removing, setRemoving] = useState<SavedCard | null>(null);
  const [isAtProvider, setAtProvider] = useState(false);
  const [submittedId, setSubmittedId] = useState<number | null>(null);
  const submitted = useNewCard(submittedId).data;
  useIdlePace(isAtProvider ? 'patient' : 'ordinary');

  async function openPage(cardId: number, url: string): Promise<void> {
    setAtProvider(true);
    setSubmittedId((await visitProvider(url)) ? cardId : null);
    setAtProvider(false);
    await cards.mutate();
  }
  const add = useAction(async () => {
    const { card_id, url } = await api('POST /paycard/createcard');
    if (url) void openPage(card_id, url);
  });
  async function remove(): Promise<void> {
    if (removing) await api('DELETE /paycard/deletecard', { card_id: removing.card_id });
    await cards.mutate();
  }

  const addButton = (
    <Button variant="light" leftSection={<Plus />} loading={add.isBusy} onClick={() => add.run()}>
      {t(TEXTS.add)}
    </Button>
  );
  return (
    <Panel title={t(TEXTS.title)} actions={addButton}>
      {submitted?.status === 'pending' && <Waiting>{t(TEXTS.waiting)}</Waiting>}
      {submitted?.status === 'failed' && <Problem>{t(TEXTS.failed)}</Problem>}
      <Loaded reply={cards} empty={<Empty icon={CreditCard} title={t(TEXTS.none)} hint={t(TEXTS.noneHint)} />}>
        {(list) => (
          <ul className={styles.cards}>
            {list.map((card) => {
              const { label, hint } = labelsOf(card);
              return (
                <li key={card.card_id} className={styles.card} data-status={card.status}>
                  <span className={styles.icon}>
                    <CreditCard />
                  </span>
                  <p>
                    {label}
                    <small>{hint}</small>
                  </p>
                  <ActionIcon
                    variant="subtle"
                    aria-label={t(TEXTS.removeCard, { brand: label })}
                    onClick={() => setRemoving(card)}
                  >
                    <Trash2 />
                  </ActionIcon>
                </li>
              );
            })}
          </ul>
        )}
      </Loaded>
      <ConfirmDialog
        danger
        opened={removing !== null}
        title={t(TEXTS.removeTitle)}
        confirmLabel={t(TEXTS.remove)}
        onConfirm={remove}
        onClose={() => setRemoving(null)}
      >
        <p>{t(TEXTS.removeHint)}</p>
      </ConfirmDialog>
    </Panel>
  );
}

/** The profile's panel of cards. It is absent where the hotel saves none. */
export function SavedCards(): ReactNode {
  return useHotel().features.includes('saved-cards') ? <CardList /> : null;
}
