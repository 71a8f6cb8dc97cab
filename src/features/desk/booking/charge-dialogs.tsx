import { type ReactNode, useState } from 'react';
import checkCharge from 'virtual:form/deskCharge';
import checkItems from 'virtual:form/deskItems';
import type { FormValues } from '@contract/api/index';
import { sum } from '@contract/money';
import { CounterRow } from '@/components/counter';
import { TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { MoneyField } from '@/components/form/read-fields';
import { Loaded } from '@/components/states';
import { ReasonField } from '@/entities/desk/fields';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import { BILL_AS_IT_IS, BillOutcome, TypedOutcome } from './bill-outcome';
import { RoomField } from './room-field';
import { type DialogProps, useCommand } from './use-command';

const TEXTS = {
  title: { ru: 'Добавить в счёт', en: 'Add a charge' },
  listTitle: { ru: 'Прейскурант', en: 'Price list' },
  add: { ru: 'Добавить', en: 'Add' },
  what: { ru: 'За что', en: 'What for' },
  whatHint: { ru: 'Например, разбитый бокал', en: 'For example, a broken glass' },
  amount: { ru: 'Сумма', en: 'Amount' },
  deed: { ru: 'После добавления {sum}:', en: 'Once {sum} is added:' },
} satisfies Texts;

const MOST_OF_ONE_THING = 99;

export function ChargeDialog({ page, positions, onClose }: DialogProps): ReactNode {
  const t = useT();
  const { send, news } = useCommand(page);
  return (
    <FormDialog<FormValues<'deskCharge'>>
      title={t(TEXTS.title)}
      submitLabel={t(TEXTS.add)}
      check={checkCharge}
      initialValues={{ position: positions?.[0] }}
      summary={<TypedOutcome bill={page.bill} changesOf={(amount) => [{ payer: 'guest', amount }]} deed={TEXTS.deed} />}
      onSubmit={(values) => send('POST /desk/bill/charge', values)}
      onClose={onClose}
    >
      {news}
      <div>
        <TextField name="title" label={t(TEXTS.what)} placeholder={t(TEXTS.whatHint)} data-autofocus />
        <MoneyField name="amount" label={t(TEXTS.amount)} />
        <RoomField page={page} />
        <ReasonField />
      </div>
    </FormDialog>
  );
}

export function PriceListDialog({ page, positions, onClose }: DialogProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { send, news } = useCommand(page);
  const reply = useApi('GET /desk/bill/price-list');
  const [counts, setCounts] = useState<Record<string, number>>({});
  const chosen = (reply.data ?? [])
    .map((item) => ({ ...item, quantity: counts[item.id] ?? 0 }))
    .filter(({ quantity }) => quantity > 0);
  const total = sum(chosen.map(({ price, quantity }) => price * quantity));
  const items = chosen.map(({ id, quantity }) => ({ id, quantity }));
  return (
    <FormDialog<FormValues<'deskItems'>>
      title={t(TEXTS.listTitle)}
      submitLabel={t(TEXTS.add)}
      check={checkItems}
      initialValues={{ position: positions?.[0] }}
      disabled={items.length === 0}
      summary={
        <BillOutcome
          bill={page.bill}
          changes={[{ payer: 'guest', amount: total }]}
          deed={total > 0 ? t(TEXTS.deed, { sum: format.money(total) }) : t(BILL_AS_IT_IS)}
        />
      }
      onSubmit={(values) => send('POST /desk/bill/items', { ...values, items, total }).finally(() => reply.mutate())}
      onClose={onClose}
    >
      {news}
      <RoomField page={page} />
      <Loaded reply={reply}>
        {(list) =>
          list.map(({ id, name, price }) => (
            <CounterRow
              key={id}
              label={name}
              hint={format.money(price)}
              value={counts[id] ?? 0}
              max={MOST_OF_ONE_THING}
              onChange={(count) => setCounts({ ...counts, [id]: count })}
            />
          ))
        }
      </Loaded>
    </FormDialog>
  );
}
