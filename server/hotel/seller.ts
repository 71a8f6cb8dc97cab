import type { Language } from '@contract/language';
import type { Hotel } from './settings/schema';

const LABELS = {
  ru: { inn: 'ИНН', kpp: 'КПП', ogrn: 'ОГРН', soleTrader: 'ОГРНИП' },
  en: { inn: 'INN', kpp: 'KPP', ogrn: 'OGRN', soleTrader: 'OGRNIP' },
};
const SOLE_TRADER_DIGITS = 15;

/** Who sells the stay, in one line. */
export function describeSeller({ legalEntity, name, address }: Hotel, language: Language): string {
  const labels = LABELS[language];
  const { inn, kpp, ogrn } = legalEntity ?? {};
  return [
    (legalEntity?.name ?? name)[language],
    inn && `${labels.inn} ${inn}`,
    kpp && `${labels.kpp} ${kpp}`,
    ogrn && `${ogrn.length === SOLE_TRADER_DIGITS ? labels.soleTrader : labels.ogrn} ${ogrn}`,
    (legalEntity?.address ?? address)[language],
  ]
    .filter(Boolean)
    .join(', ');
}
