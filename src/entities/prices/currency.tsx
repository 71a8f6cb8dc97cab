import { Button, Menu } from '@mantine/core';
import { Check, Coins } from 'lucide-react';
import { makeAutoObservable } from 'mobx';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Exchange } from '@contract/api/search';
import { LOCALES } from '@contract/language';
import { type Kopecks, KOPECKS_PER_ROUBLE } from '@contract/money';
import { useFormat } from '@/i18n/format';
import { type Texts, useLanguage, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import styles from './currency.module.css';

const TEXTS = {
  label: { ru: 'Валюта: {currency}', en: 'Currency: {currency}' },
  note: {
    ru: 'По курсу ЦБ РФ на {date}, для справки. Оплата всегда в рублях',
    en: 'At the Central Bank’s rate for {date}, as a guide. You always pay in roubles',
  },
  demoNote: {
    ru: 'Демо: курсы вымышленные. Оплата всегда в рублях',
    en: 'Demo: the rates are made up. You always pay in roubles',
  },
} satisfies Texts;

const ROUBLES = 'RUB';

/** Kept only in memory, so the next guest at a kiosk starts with roubles. */
const display = makeAutoObservable({
  currency: ROUBLES,
  choose(currency: string): void {
    this.currency = currency;
  },
});

function useExchanges(isNeeded: boolean): Exchange[] {
  const isOffered = useHotel().features.includes('currency');
  const options = { quiet: true, revalidateIfStale: false };
  return useApi('GET /currency/rates', isOffered && isNeeded ? undefined : null, options).data ?? [];
}

/** Shows nothing until there is a rate to convert by. */
export const CurrencySelect = observer(function CurrencySelect(): ReactNode {
  const [t, format, { sandbox }] = [useT(), useFormat(), useHotel()];
  const names = new Intl.DisplayNames(LOCALES[useLanguage()], { type: 'currency' });
  const chosen = display.currency;
  const exchanges = useExchanges(true);
  if (!exchanges[0]) return null;
  return (
    <Menu position="bottom-end" width="19rem" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button variant="default" leftSection={<Coins />} aria-label={t(TEXTS.label, { currency: chosen })}>
          {chosen}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {[ROUBLES, ...exchanges.map(({ currency }) => currency)].map((currency) => (
          <Menu.Item
            key={currency}
            rightSection={currency === chosen && <Check />}
            onClick={() => display.choose(currency)}
          >
            <strong>{currency}</strong> · {names.of(currency)}
          </Menu.Item>
        ))}
        <Menu.Label>{sandbox ? t(TEXTS.demoNote) : t(TEXTS.note, { date: format.day(exchanges[0].date) })}</Menu.Label>
      </Menu.Dropdown>
    </Menu>
  );
});

/** "≈ $250" beside a price in roubles, and nothing while roubles are chosen. */
export const Converted = observer(function Converted({ amount }: { amount: Kopecks }): ReactNode {
  const format = useFormat();
  const chosen = display.currency;
  const exchange = useExchanges(chosen !== ROUBLES).find(({ currency }) => currency === chosen);
  if (!exchange) return null;
  const wholeUnits = Math.round(amount / KOPECKS_PER_ROUBLE / exchange.rate);
  return <span className={styles.converted}> ≈ {format.money(wholeUnits * KOPECKS_PER_ROUBLE, chosen)}</span>;
});
