import Type from 'typebox';
import { Choice, Decimal, Group, Pattern, Roubles, Switch, Text, Whole, type Problem } from './fields';
import type { Hotel } from './schema';

/** In the order of their codes on a receipt, from 1. */
export const TAX_SYSTEMS = ['general', 'simplified', 'simplified-net', 'imputed', 'agricultural', 'patent'] as const;
const VAT_PERCENTS = [0, 5, 7, 10, 20, 22];
export const DEFAULT_DUE_DAYS = 5;

const VatPercent = Type.Optional(
  Type.Unsafe<number>({ type: 'integer', enum: VAT_PERCENTS, expected: `one of: ${VAT_PERCENTS.join(', ')}` }),
);
// Unquoted, YAML would drop a leading zero and round twenty digits.
const BankAccount = Pattern(/^\d{20}$/, '20 digits in quotes');

export const paymentSettings = {
  payments: Group(
    {
      sbp: Switch(true, 'Offer a QR code to pay by SBP'),
      receipts: Switch(true, 'Send 54-FZ receipts through the provider'),
      savedCards: Type.Optional(Type.Unsafe<boolean>({ type: 'boolean', expected: 'true or false' })),
    },
    { default: {} },
  ),
  taxes: Group(
    {
      system: Type.Optional(Choice(TAX_SYSTEMS)),
      vat: Group({ lodging: VatPercent, services: VatPercent, goods: VatPercent }, { default: {} }),
      touristTax: Type.Optional(Group({ percent: Decimal(0, 100), minimumPerNight: Roubles({ default: 100 }) })),
    },
    { default: {} },
  ),
  invoice: Type.Optional(
    Group({
      dueDays: Whole(1, 90, { default: DEFAULT_DUE_DAYS }),
      bank: Group({
        name: Text(),
        bic: Pattern(/^\d{9}$/, '9 digits in quotes'),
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
    },
    { default: {} },
  ),
};

export function checkPayments(hotel: Hotel): Problem[] {
  if (!hotel.invoice || hotel.legalEntity) return [];
  return [{ path: ['invoice'], message: 'expected legalEntity too, since an invoice must name who issues it' }];
}
