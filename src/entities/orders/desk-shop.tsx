import { Button } from '@mantine/core';
import { ArrowLeft } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { sum } from '@contract/money';
import type { OrderKind } from '@contract/orders';
import { ActionBar } from '@/components/action-bar';
import { Loaded, Loading } from '@/components/states';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import { CheckoutForm } from './checkout-form';
import type { Draft, OrderChoices } from './draft';
import { DishChoice, ItemChoice } from './goods-choice';
import { type OnPlaced, useResumedOrder } from './place-order';
import { impliedRoute, ServiceFields } from './service-fields';
import { WORDS } from './texts';
import { useCheckout } from './use-checkout';

interface DeskShopProps {
  draft: Draft;
  /** Whose name a meal is in. */
  guestName: string;
  onPlaced: OnPlaced;
}

interface StepsProps extends Omit<DeskShopProps, 'guestName'> {
  /** The list to choose from. */
  goods: ReactNode;
  implied?: OrderChoices;
  meal?: { name: string; maxPersons: number };
  children?: ReactNode;
}

const TEXTS = { back: { ru: 'К списку', en: 'Back to the list' } } satisfies Texts;

const Checkout = observer(function Checkout({
  draft,
  onPlaced,
  implied,
  ...form
}: Omit<StepsProps, 'goods'>): ReactNode {
  return <CheckoutForm {...form} draft={draft} checkout={useCheckout(draft, onPlaced, implied)} />;
});

const Steps = observer(function Steps({ goods, ...checkout }: StepsProps): ReactNode {
  const t = useT();
  const { kind, items } = checkout.draft;
  const [isChosen, setChosen] = useState(false);

  function toCheckout({ currentTarget }: MouseEvent): void {
    // A long menu leaves the dialog scrolled past the first fields.
    currentTarget.closest('[role=dialog]')?.scrollTo(0, 0);
    setChosen(true);
  }

  if (isChosen && items.length > 0) {
    return (
      <>
        <div>
          <Button variant="default" leftSection={<ArrowLeft />} onClick={() => setChosen(false)}>
            {t(TEXTS.back)}
          </Button>
        </div>
        <Checkout {...checkout} />
      </>
    );
  }
  const portions = sum(items.map(({ quantity }) => quantity));
  return (
    <>
      {goods}
      <ActionBar summary={kind === 'food' && t(WORDS.portions, { n: portions })}>
        <Button size="lg" disabled={portions === 0} onClick={toCheckout}>
          {t(WORDS.checkout)}
        </Button>
      </ActionBar>
    </>
  );
});

function Spa({ draft, onPlaced }: DeskShopProps): ReactNode {
  const format = useFormat();
  const hintOf = ({ price, minutes }: { price: number; minutes: number }): string =>
    `${format.money(price)} · ${format.count('minutes', minutes)}`;
  return (
    <Loaded reply={useApi('GET /spa/treatments')}>
      {({ treatments }) => (
        <Steps
          draft={draft}
          onPlaced={onPlaced}
          goods={<ItemChoice draft={draft} items={treatments} hintOf={hintOf} />}
        />
      )}
    </Loaded>
  );
}

function Food({ draft, guestName, onPlaced }: DeskShopProps): ReactNode {
  return (
    <Loaded reply={useApi('GET /restaurant/menu')}>
      {({ menu, max_persons }) => (
        <Steps
          draft={draft}
          onPlaced={onPlaced}
          goods={<DishChoice draft={draft} menu={menu} />}
          meal={{ name: guestName, maxPersons: max_persons }}
        />
      )}
    </Loaded>
  );
}

const Service = observer(function Service({ draft, onPlaced }: DeskShopProps): ReactNode {
  const [t, format, reply] = [useT(), useFormat(), useApi('GET /services/list')];
  const implied = reply.data && impliedRoute(draft, reply.data);
  const hintOf = ({ price, places = [] }: { price: number; places?: unknown[] }): string =>
    places.length > 1 ? t(WORDS.from, { sum: format.money(price) }) : format.money(price);
  return (
    <Loaded reply={reply}>
      {(services) => (
        <Steps
          draft={draft}
          onPlaced={onPlaced}
          goods={<ItemChoice draft={draft} items={[...services.rides, ...services.extras]} hintOf={hintOf} />}
          implied={implied}
        >
          <ServiceFields draft={draft} services={services} />
        </Steps>
      )}
    </Loaded>
  );
});

const BY_KIND: Record<OrderKind, (props: DeskShopProps) => ReactNode> = { spa: Spa, food: Food, service: Service };

/** A shop as staff use it: a plain list, then the guests' own checkout. */
export function DeskShop(props: DeskShopProps): ReactNode {
  const Shop = BY_KIND[props.draft.kind];
  return useResumedOrder(props.draft, props.onPlaced) ? <Loading /> : <Shop {...props} />;
}
