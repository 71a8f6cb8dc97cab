import Type from 'typebox';
import type { Static } from 'typebox';
import { PAYERS } from '../ledger';
import { type Calls, Day, Nullable, OneOf } from '../schema';
import { TAX_EXEMPTIONS } from '../tax-exemptions';
import { deskTakingsCalls, deskTakingsForms } from './desk-takings';

// docs/reports.md defines each figure.

const Count = Type.Integer();
const Money = Type.Integer({ description: 'Kopecks' });
const Month = Type.String({ description: 'yyyy-MM' });

/** The first and the last night. */
const Period = Type.Object({ from: Day, to: Day });

const sales = { room_nights: Count, lodging_revenue: Money, adr: Money };
const performance = {
  ...sales,
  available_nights: Count,
  occupancy: Type.Number({ description: 'Percent, to two decimals' }),
  revpar: Money,
};
const Performance = Type.Object(performance);
export type Performance = Static<typeof Performance>;

const OtherRevenue = Type.Object({ meals: Money, extras: Money, orders: Money, charges: Money, penalties: Money });
export type OtherRevenue = Static<typeof OtherRevenue>;

const taxed = { nights: Count, base: Money, tax: Money };
/** One month at one rate. Its own `nights`, `base` and `tax` leave the exempt out. */
const TaxMonth = Type.Object({
  month: Month,
  percent: Type.Number(),
  minimum_per_night: Money,
  ...taxed,
  by_rate: Type.Object(taxed),
  by_minimum: Type.Object(taxed),
  exempt: Type.Array(Type.Object({ exemption: OneOf(TAX_EXEMPTIONS), nights: Count, base: Money })),
});
export type TaxMonth = Static<typeof TaxMonth>;

const periodFigures = {
  ...Period.properties,
  ...performance,
  /** The tax that the nights' prices include, and that `lodging_revenue` leaves out. */
  tourist_tax: Money,
  /** Paid for by guests who had left. They are in the revenue, and not in `room_nights`. */
  unused_nights: Count,
  out_of_service_nights: Count,
  other_revenue: OtherRevenue,
  /** Lodging and all the other revenue. */
  total_revenue: Money,
  by_night: Type.Array(Type.Object({ night: Day, ...performance })),
  by_month: Type.Array(Type.Object({ month: Month, ...performance })),
  by_category: Type.Array(Type.Object({ category: Type.String(), name: Type.String(), ...performance })),
  by_source: Type.Array(Type.Object({ name: Type.String(), ...sales })),
  tax_by_month: Type.Array(TaxMonth),
};
const PeriodFigures = Type.Object(periodFigures);
export type PeriodFigures = Static<typeof PeriodFigures>;

const Report = Type.Object({ ...periodFigures, previous: PeriodFigures });
export type Report = Static<typeof Report>;

const Debt = Type.Object({
  number_booking: Type.String(),
  guest: Type.String(),
  payer: OneOf(PAYERS),
  /** The company or the travel site that owes, if it is not the guest. */
  payer_name: Nullable(Type.String()),
  start: Day,
  finish: Day,
  is_in_house: Type.Boolean(),
  due: Money,
});
export type Debt = Static<typeof Debt>;

const Debts = Type.Object({ total: Money, in_house: Money, count: Count, debts: Type.Array(Debt) });
export type Debts = Static<typeof Debts>;

const eaters = { portions: Count, small_children: Count };
const Breakfasts = Type.Object({
  day: Day,
  ...eaters,
  by_meal: Type.Array(Type.Object({ meal: Type.String(), ...eaters })),
  rooms: Type.Array(
    Type.Object({
      number_booking: Type.String(),
      door: Nullable(Type.String()),
      guest: Type.String(),
      meal: Type.String(),
      has_arrived: Type.Boolean(),
      ...eaters,
    }),
  ),
});
export type Breakfasts = Static<typeof Breakfasts>;

export const deskReportCalls = {
  ...deskTakingsCalls,
  'GET /desk/report': {
    summary: 'Occupancy, revenue and tourist tax from the first night to the last, beside the period before',
    input: Period,
    output: Report,
  },
  'GET /desk/report/debts': {
    summary: 'What is owed now for stays that have begun or fallen through: the totals, and the largest debts',
    output: Debts,
  },
  'GET /desk/report/breakfasts': {
    summary: 'Who has a meal plan on a morning, by default the next',
    input: Type.Object({ day: Type.Optional(Day) }),
    output: Breakfasts,
  },
  'GET /desk/report/xlsx': {
    summary: "A period's report, every debt and the next morning's breakfasts, as a workbook",
    input: Period,
    output: Type.Object({ filename: Type.String(), content: Type.String({ description: 'Base64' }) }),
  },
} satisfies Calls;

export const deskReportForms = { ...deskTakingsForms, reportPeriod: Period };
