import { LOCALES, type Text } from '@contract/language';
import { type Field, field, fixed, type Options, say, type Section } from './form';
import { asList, asString } from '@contract/setting-paths';
import { FROM, UNITS, UNTIL, YEAR_HINT } from './common-fields';

const USUAL_CURRENCIES = ['USD', 'EUR', 'CNY', 'GBP', 'KZT', 'BYN', 'AED', 'TRY', 'INR', 'JPY'];

const currencies: Options = ({ language, hotel }) => {
  const names = new Intl.DisplayNames(LOCALES[language], { type: 'currency' });
  const codes = new Set([...USUAL_CURRENCIES, ...asList(hotel.currencies).map(asString)]);
  return [...codes].map((value) => ({ value, label: names.of(value) ?? value }));
};

const digits = (key: string, label: Text, optional?: true): Field =>
  field('line', key, label, { input: 'digits', optional });

export const payments: Section = {
  id: 'payments',
  title: say('Оплата и счета', 'Payments and invoices'),
  about: say('СБП, чеки, счета для организаций, валюты', 'SBP, receipts, invoices and currencies'),
  blocks: [
    {
      title: say('Онлайн-оплата', 'Paying online'),
      hint: say(
        'Работает, когда в разделе «Подключения» введены ключи ЮKassa.',
        'It works once YooKassa’s keys are entered under Connections.',
      ),
      fields: [
        field('switch', 'payments.sbp', say('Оплата по QR-коду через СБП', 'Guests may pay by SBP with a QR code')),
        field(
          'switch',
          'payments.receipts',
          say('Чеки по 54-ФЗ отправляет ЮKassa', 'YooKassa sends the 54-FZ receipts'),
          {
            hint: say(
              'Выключите, если чеки пробивает ваша касса',
              'Switch it off if your own cash register issues them',
            ),
          },
        ),
        field('switch', 'payments.savedCards', say('Гости могут сохранять карты', 'Guests may save their cards'), {
          optional: true,
          hint: say('Сначала это должна разрешить ЮKassa', 'YooKassa must allow it first'),
          assumed: (_, isDemo) => isDemo,
        }),
        field('line', 'payments.trustedRoots', say('Корневой сертификат для банков', 'A root certificate for banks'), {
          optional: true,
          wide: true,
          hint: say(
            'Если страница банка не открывается на киоске, вставьте текст файла с сертификатом Минцифры. Он действует только на страницах оплаты и входа',
            'If a bank’s page does not open on a kiosk, paste the Russian state root certificate here. It is trusted only on payment and sign-in pages',
          ),
        }),
      ],
    },
    {
      title: say('Счета для организаций', 'Invoices for companies'),
      fields: [
        field('part', 'invoice', say('Выставлять счета', 'Issue invoices'), {
          hint: say('Понадобится заполнить раздел «Реквизиты»', 'The company’s details must be filled in'),
        }),
        field('text', 'invoice.bank.name', say('Банк', 'Bank'), { required: true }),
        digits('invoice.bank.account', say('Расчётный счёт', 'Account')),
        digits('invoice.bank.correspondentAccount', say('Корреспондентский счёт', 'Correspondent account')),
        digits('invoice.bank.bic', say('БИК', 'BIC')),
        field('number', 'invoice.dueDays', say('Срок оплаты', 'Due in'), { unit: UNITS.days, initial: 5 }),
      ],
    },
    {
      title: say('Другие валюты', 'Other currencies'),
      hint: say(
        'Гость может посмотреть цены по курсу ЦБ. Платит он всегда в рублях.',
        'A guest can see prices at the Central Bank’s rate, and always pays in roubles.',
      ),
      fields: [
        field('choices', 'currencies', say('Валюты', 'Currencies'), {
          options: currencies,
          optional: say('Только рубли', 'Roubles only'),
        }),
      ],
    },
  ],
};

const vat = (key: string, label: Text): Field =>
  field('choice', `taxes.vat.${key}`, label, {
    optional: say('Без НДС', 'No VAT'),
    options: () => [0, 5, 7, 10, 20, 22].map((value) => ({ value, label: `${value}%` })),
  });

const touristTax = (prefix: string): Field[] => [
  field('percent', `${prefix}percent`, say('Ставка', 'Rate')),
  field('money', `${prefix}minimumPerNight`, say('Не меньше, за сутки', 'Minimum per night'), {
    initial: 100,
    brief: say('не меньше {value}', 'at least {value}'),
  }),
];

export const taxes: Section = {
  id: 'taxes',
  title: say('Налоги', 'Taxes'),
  about: say('Система налогообложения, НДС, туристический налог', 'Tax system, VAT and tourist tax'),
  blocks: [
    {
      hint: say(
        'Все налоги уже входят в цены. Новая ставка не меняет того, что продано.',
        'Prices include all taxes. A new rate does not affect existing bookings.',
      ),
      fields: [
        field('choice', 'taxes.system', say('Система налогообложения', 'Tax system'), {
          optional: say('Не указывать в чеке', 'Not stated on receipts'),
          options: fixed({
            general: say('Общая (ОСН)', 'General'),
            simplified: say('УСН, доходы', 'Simplified, on income'),
            'simplified-net': say('УСН, доходы минус расходы', 'Simplified, on income less costs'),
            imputed: say('ЕНВД', 'Imputed income'),
            agricultural: say('ЕСХН', 'Agricultural'),
            patent: say('Патент', 'Patent'),
          }),
        }),
        vat('lodging', say('НДС на проживание', 'VAT on accommodation')),
        vat('services', say('НДС на услуги', 'VAT on services')),
        vat('goods', say('НДС на еду и товары', 'VAT on food and goods')),
      ],
    },
    {
      title: say('Туристический налог', 'Tourist tax'),
      fields: [
        field('part', 'taxes.touristTax', say('Отель платит туристический налог', 'The hotel pays tourist tax')),
        ...touristTax('taxes.touristTax.'),
        field('list', 'taxes.touristTaxRates', say('Ставки на отдельные даты', 'Rates for specific dates'), {
          hint: say(
            'Если дата попадает в несколько периодов, действует нижний.',
            'If several cover a date, the last in the list applies.',
          ),
          add: say('Добавить ставку', 'Add a rate'),
          named: ['from', 'to'],
          facts: ['percent', 'minimumPerNight'],
          blocks: [
            {
              hint: YEAR_HINT,
              fields: [
                field('season', 'from', say('Первый день', 'First day'), { brief: FROM }),
                field('season', 'to', say('Последний день', 'Last day'), {
                  optional: say('бессрочно', 'no end'),
                  brief: UNTIL,
                }),
                ...touristTax(''),
              ],
            },
          ],
        }),
      ],
    },
  ],
};

export const company: Section = {
  id: 'company',
  title: say('Реквизиты', 'Company details'),
  about: say('Организация или ИП: для подтверждений и счетов', 'Who is named on confirmations and invoices'),
  blocks: [
    {
      fields: [
        field('part', 'legalEntity', say('Указывать реквизиты в документах', 'Name the company in documents')),
        field('text', 'legalEntity.name', say('Организация или ИП', 'Company or sole trader'), { required: true }),
        digits('legalEntity.inn', say('ИНН', 'INN')),
        field('line', 'legalEntity.kpp', say('КПП', 'KPP'), { input: 'serial', optional: true }),
        digits('legalEntity.ogrn', say('ОГРН или ОГРНИП', 'OGRN'), true),
        field(
          'line',
          'legalEntity.registryNumber',
          say('Номер в реестре средств размещения', 'Accommodation registry number'),
          { optional: true },
        ),
        field('text', 'legalEntity.address', say('Юридический адрес', 'Registered address'), {
          optional: say('совпадает с адресом отеля', 'the hotel’s own'),
        }),
      ],
    },
  ],
};
