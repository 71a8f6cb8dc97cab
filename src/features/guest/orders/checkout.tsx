import { Button } from '@mantine/core';
import { ArrowLeft } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Page } from '@/components/page';
import { CheckoutForm } from '@/entities/orders/checkout-form';
import type { Draft, OrderChoices } from '@/entities/orders/draft';
import { catalogPath } from '@/entities/orders/shops';
import { useCheckout } from '@/entities/orders/use-checkout';
import { type Texts, useT } from '@/i18n/translate';
import { useUser } from '@/lib/user';
import { ChangeNotice } from './change-notice';
import { useShowResult } from './use-show-result';

const TEXTS = {
  meal: { ru: 'Оформление заказа', en: 'Your order' },
  backToMenu: { ru: 'К меню', en: 'Back to the menu' },
  backToList: { ru: 'Выбрать другое', en: 'Choose another' },
} satisfies Texts;

interface CheckoutProps {
  draft: Draft;
  lead?: string;
  /** Choices that stand until the guest makes others. */
  implied?: OrderChoices;
  /** For a meal. */
  maxPersons?: number;
  /** Fields that decide the price, and so come first. */
  children?: ReactNode;
}

export const Checkout = observer(function Checkout({
  draft,
  lead,
  implied,
  maxPersons,
  children,
}: CheckoutProps): ReactNode {
  const [t, user] = [useT(), useUser()];
  const checkout = useCheckout(draft, useShowResult(draft), implied);
  const { kind, changing } = draft;
  return (
    <Page
      title={(kind !== 'food' && checkout.terms?.quote.lines[0]?.name) || t(TEXTS.meal)}
      lead={lead}
      actions={
        <Button component={Link} to={catalogPath(kind, changing)} variant="default" leftSection={<ArrowLeft />}>
          {t(kind === 'food' ? TEXTS.backToMenu : TEXTS.backToList)}
        </Button>
      }
    >
      <ChangeNotice draft={draft} />
      <CheckoutForm
        draft={draft}
        checkout={checkout}
        meal={maxPersons === undefined ? undefined : { name: user?.name ?? '', maxPersons }}
      >
        {children}
      </CheckoutForm>
    </Page>
  );
});
