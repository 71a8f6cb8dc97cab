import { SANDBOX_OUTCOMES } from '@contract/api/payments';
import type { Language, Text } from '@contract/language';
import { formatMoney } from '@contract/money';
import type { Operation } from '../../providers/payments/sandbox-books';
import { escapeHtml } from '../../services/mailer/render';
import type { CardField, CardForm, CardProblems } from './card-form';
import { STYLE } from './style';

export interface PageState {
  operation: Operation | null;
  form: CardForm;
  problems: CardProblems;
}

const TEXTS = {
  bank: { ru: 'Демо-банк', en: 'Demo Bank' },
  newCard: { ru: 'Новая карта', en: 'New card' },
  noCharge: { ru: 'Мы сохраним её и ничего не спишем', en: 'It will be saved, and nothing is charged' },
  missing: { ru: 'Платёж не найден', en: 'No such payment' },
  number: { ru: 'Номер карты', en: 'Card number' },
  cardholder: { ru: 'Имя на карте', en: 'Cardholder' },
  month: { ru: 'Месяц', en: 'Month' },
  year: { ru: 'Год', en: 'Year' },
  cvv: { ru: 'CVV', en: 'CVV' },
  pay: { ru: 'Оплатить', en: 'Pay' },
  save: { ru: 'Сохранить карту', en: 'Save the card' },
  demo: {
    ru: 'Это демонстрация: деньги не списываются. Не вводите настоящую карту, а подставьте тестовую:',
    en: 'This is a demo, and no money moves. Do not type a real card; fill in a test one:',
  },
  approve: { ru: 'Успешная оплата', en: 'Approved' },
  decline: { ru: 'Отказ банка', en: 'Declined' },
  stall: { ru: 'Банк не отвечает', en: 'No answer' },
  sbp: { ru: 'Оплата через СБП', en: 'Payment by SBP' },
  asBank: {
    ru: 'Это демонстрация: деньги не списываются. Выберите, что ответит банк.',
    en: 'This is a demo, and no money moves. Choose the bank’s answer.',
  },
  stalled: { ru: 'Банк пока не ответил', en: 'The bank has not answered yet' },
  succeeded: { ru: 'Готово', en: 'Done' },
  failed: { ru: 'Операция не прошла', en: 'This did not go through' },
  back: { ru: 'Вернуться в отель', en: 'Back to the hotel' },
} satisfies Record<string, Text>;

const INPUTS: Record<CardField, string> = {
  number: 'inputmode="numeric" maxlength="23" placeholder="0000 0000 0000 0000"',
  cardholder: 'maxlength="40" autocapitalize="characters"',
  month: 'inputmode="numeric" maxlength="2"',
  year: 'inputmode="numeric" maxlength="4"',
  cvv: 'inputmode="numeric" maxlength="4" type="password"',
};

function cardForm({ form, problems }: PageState, submit: Text, language: Language): string {
  const field = (name: CardField): string => {
    const problem = problems[name]?.[language];
    const state = problem ? `aria-invalid="true" aria-describedby="${name}-problem" autofocus` : '';
    return `<div><label for="${name}">${TEXTS[name][language]}</label>
      <input id="${name}" name="${name}" value="${escapeHtml(form[name])}" ${INPUTS[name]} ${state}>
      ${problem ? `<p class="problem" id="${name}-problem">${problem}</p>` : ''}</div>`;
  };
  const fills = SANDBOX_OUTCOMES.map((outcome) => `<a href="?fill=${outcome}">${TEXTS[outcome][language]}</a>`);
  return `<form method="post" autocomplete="off">${field('number')}${field('cardholder')}
      <div class="row">${field('month')}${field('year')}${field('cvv')}</div>
      <button class="main">${submit[language]}</button></form>
    <aside><p class="note">${TEXTS.demo[language]}</p><div class="row">${fills.join('')}</div></aside>`;
}

function bankAnswers(heading: Text, language: Language): string {
  return `<h2>${heading[language]}</h2><p class="note">${TEXTS.asBank[language]}</p>
    <form method="post"><button class="main" name="outcome" value="approve">${TEXTS.pay[language]}</button>
      <div class="row"><button name="outcome" value="decline">${TEXTS.decline[language]}</button>
      <button name="outcome" value="stall">${TEXTS.stall[language]}</button></div></form>`;
}

function content(state: PageState, language: Language): string {
  const { operation } = state;
  const header = (title: string, subtitle = ''): string =>
    `<header><p class="bank">${TEXTS.bank[language]}</p><h1>${title}</h1><p>${escapeHtml(subtitle)}</p></header>`;
  if (!operation) return header(TEXTS.missing[language]);
  const { kind, status, amount, details } = operation;
  const top =
    kind === 'binding'
      ? header(TEXTS.newCard[language], TEXTS.noCharge[language])
      : header(formatMoney(amount, language), details.description);
  if (status === 'stalled') return top + bankAnswers(TEXTS.stalled, language);
  if (status !== 'pending') {
    const back = `<a class="main" href="${escapeHtml(details.returnUrl ?? '/')}">${TEXTS.back[language]}</a>`;
    return `${top}<h2>${TEXTS[status][language]}</h2>${back}`;
  }
  if (details.method === 'sbp') return top + bankAnswers(TEXTS.sbp, language);
  return top + cardForm(state, kind === 'binding' ? TEXTS.save : TEXTS.pay, language);
}

/** Plain HTML with no script, as the server's Content-Security-Policy demands. */
export function renderPage(state: PageState, language: Language): string {
  return `<!doctype html><html lang="${language}"><head><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1"><title>${TEXTS.bank[language]}</title>
    <style>${STYLE}</style></head><body><main>${content(state, language)}</main></body></html>`;
}
