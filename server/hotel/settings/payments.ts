import Type, { type Static } from 'typebox';
import { Choice, Decimal, Group, List, Pattern, type Problem, Roubles, Switch, Text, Whole } from './fields';
import type { Hotel } from './schema';
import { checkDaysExist, checkSeason, isYearly, SeasonDay } from './seasons';

/** In the order of their codes on a receipt, from 1. */
export const TAX_SYSTEMS = ['general', 'simplified', 'simplified-net', 'imputed', 'agricultural', 'patent'] as const;
const VAT_PERCENTS = [0, 5, 7, 10, 20, 22];
export const DEFAULT_DUE_DAYS = 5;

const VatPercent = Type.Optional(
  Type.Unsafe<number>({ type: 'integer', enum: VAT_PERCENTS, expected: `one of: ${VAT_PERCENTS.join(', ')}` }),
);
// Unquoted, YAML would drop a leading zero and round twenty digits.
const BankAccount = Pattern(/^\d{20}$/, '20 digits in quotes', {
  advice: { ru: 'В номере счёта 20 цифр', en: 'An account number has 20 digits' },
});

const touristTax = { percent: Decimal(0, 100), minimumPerNight: Roubles({ default: 100 }) };
const DatedTouristTax = Group({ from: SeasonDay, to: Type.Optional(SeasonDay), ...touristTax });
type DatedTouristTax = Static<typeof DatedTouristTax>;

export const paymentSettings = {
  payments: Group(
    {
      sbp: Switch(true, 'Offer a QR code to pay by SBP'),
      receipts: Switch(true, 'Send 54-FZ receipts through the provider'),
      savedCards: Type.Optional(Type.Unsafe<boolean>({ type: 'boolean', expected: 'true or false' })),
      trustedRoots: Type.Optional(
        Type.Unsafe<string>({
          type: 'string',
          maxLength: 20_000,
          expected: 'root certificates in PEM',
          description: "Root certificates that the app trusts on banks' pages alone",
        }),
      ),
    },
    { default: {} },
  ),
  taxes: Group(
    {
      system: Type.Optional(Choice(TAX_SYSTEMS)),
      vat: Group({ lodging: VatPercent, services: VatPercent, goods: VatPercent }, { default: {} }),
      touristTax: Type.Optional(Group(touristTax)),
      touristTaxRates: List(DatedTouristTax, {
        description: 'Rates for some nights, in place of touristTax. The last one that covers a night applies',
      }),
    },
    { default: {} },
  ),
  invoice: Type.Optional(
    Group({
      dueDays: Whole(1, 90, { default: DEFAULT_DUE_DAYS }),
      bank: Group({
        name: Text(),
        bic: Pattern(/^\d{9}$/, '9 digits in quotes', { advice: { ru: 'В БИК 9 цифр', en: 'A BIC has 9 digits' } }),
        account: BankAccount,
        correspondentAccount: BankAccount,
      }),
    }),
  ),
  unpaidBookings: Group(
    {
      perPhone: Type.Optional(Whole(0, 10_000)),
      perAddress: Type.Optional(Whole(0, 10_000)),
      perKiosk: Type.Optional(Whole(0, 10_000)),
      percentOfRooms: Type.Optional(Decimal(0, 100)),
      percentForOne: Type.Optional(
        Decimal(1, 100, { description: "Of a night's rooms, held or unpaid, for one address or account" }),
      ),
      newPerHour: Type.Optional(
        Whole(1, 1_000_000, { description: 'New bookings by one address, account or visit to a kiosk' }),
      ),
      lettersPerDay: Type.Optional(
        Whole(1, 1_000_000, { description: 'Letters that one address may have sent to one mailbox' }),
      ),
    },
    { default: {} },
  ),
};

/** Whether a later rate covers all the nights of an earlier one, which would then never apply. */
function hides(later: DatedTouristTax, { from, to }: DatedTouristTax): boolean {
  if (isYearly(later.from) || isYearly(from) || later.from > from) return false;
  return later.to === undefined || (to !== undefined && to <= later.to);
}

function checkTouristTaxRates(rates: readonly DatedTouristTax[]): Problem[] {
  return rates.flatMap((rate, index) => {
    const { from, to } = rate;
    const impossible = checkDaysExist(rate, ['taxes', 'touristTaxRates', index]);
    if (impossible.length > 0) return impossible;
    const path = ['taxes', 'touristTaxRates', index, to === undefined ? 'from' : 'to'];
    const problems = to === undefined && !isYearly(from) ? [] : checkSeason(from, to, path);
    if (problems.length > 0 || !rates.slice(index + 1).some((later) => hides(later, rate))) return problems;
    return [
      {
        path,
        message: 'expected this rate further down the list: a later one covers all of its nights',
        text: {
          ru: 'Эта ставка не сработает: её даты целиком покрывает ставка ниже. Поменяйте их местами',
          en: 'This rate would never apply: one below it covers all of its dates. Swap them',
        },
      },
    ];
  });
}

function checkInvoice(hotel: Hotel): Problem[] {
  if (!hotel.invoice || hotel.legalEntity) return [];
  return [
    {
      path: ['invoice'],
      message: 'expected legalEntity too, since an invoice must name who issues it',
      text: {
        ru: 'Чтобы выставлять счета, заполните реквизиты организации',
        en: 'To issue invoices, fill in the company’s details',
      },
    },
  ];
}

export function checkPayments(hotel: Hotel): Problem[] {
  return [...checkTouristTaxRates(hotel.taxes.touristTaxRates), ...checkInvoice(hotel)];
}
