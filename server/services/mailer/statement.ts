import type { Language } from '@contract/language';
import { formatMoney } from '@contract/money';
import { type Standing, statementOf } from '@contract/statement';
import type { Row } from './letter';

/** How a bill stands, in the words of its page. */
export function statementRows(standing: Standing, language: Language): Row[] {
  return statementOf(standing).map(({ label, amount }) => [label[language], formatMoney(amount, language)]);
}
