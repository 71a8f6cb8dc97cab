import { ActionIcon } from '@mantine/core';
import { Plus } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Dish } from '@contract/api/orders-catalog';
import { MAX_PORTIONS } from '@contract/orders';
import { Counter } from '@/components/counter';
import { type Texts, useT } from '@/i18n/translate';
import type { Draft } from './draft';

const TEXTS = { add: { ru: 'Добавить: {name}', en: 'Add: {name}' } } satisfies Texts;

/** Stands at the end of its line. The first plus is exactly where the counter's will be, so every tap adds one. */
export const Portions = observer(function Portions({ dish, draft }: { dish: Dish; draft: Draft }): ReactNode {
  const t = useT();
  const { id, name, available } = dish;
  const quantity = draft.quantityOf(id);
  const change = (value: number): void => draft.setQuantity(id, value);
  if (quantity > 0)
    return <Counter label={name} value={quantity} max={available ? MAX_PORTIONS : quantity} onChange={change} />;
  return (
    available && (
      <ActionIcon
        variant="light"
        radius="xl"
        aria-label={t(TEXTS.add, { name })}
        data-repeatable
        onClick={() => change(1)}
      >
        <Plus />
      </ActionIcon>
    )
  );
});
