import type { DocumentChoice, Paper } from '@contract/api/desk-documents';
import { formatDayRange } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import { PAYER_NAMES } from '@contract/ledger';
import { amountOf, type Kopecks } from '@contract/money';
import { fullName } from '@contract/names';
import { isLeftToHandOver, MONEY_WORDS, type Standing, statementOf } from '@contract/statement';
import { today } from '../../hotel/lookup';
import { describeSeller } from '../../hotel/seller';
import type { Context } from '../../platform/core/context';
import { fromJson } from '../../platform/db/tables';
import { nightSharing } from '../bookings/sale-entries';
import { noSuchRoom, type StoredBooking } from '../bookings/stored';
import { billOf, type FolioBalance } from '../folios/bill';
import { type Entry, isMoney, isOfSale, readLedger, standing } from '../folios/entries';
import { type Folio, ofBooking } from '../folios/folios';
import { payersOf } from '../folios/money';
import { factsOf, letterheadOf, longDay, notesOf, PAPER_WORDS, taxRemarks, totalOf } from '../invoices/paper-parts';
import { LABELS } from '../invoices/present';
import { pendingRefunds } from '../payments/standing';
import type { Taxed } from '../pricing/taxes';
import { cellsOf, chargedRows, moneyRows, type Row, type Wording } from './bill-rows';
import { standingOfFolios, standingOfRoom } from './bill-standing';
import { type NamedRoom, namedRooms, roomLabel } from './room-names';

const WORDS = {
  date: { ru: 'Дата', en: 'Date' },
  payer: { ru: 'Плательщик', en: 'Payer' },
  stay: { ru: 'Проживание', en: 'Stay' },
  item: { ru: 'Наименование', en: 'Description' },
  shared: { ru: 'Общее по брони', en: 'For the whole booking' },
  money: { ru: 'Оплаты и возвраты', en: 'Payments and refunds' },
  charged: { ru: 'Всего начислено', en: 'Total charged' },
  balance: { ru: 'Остаток', en: 'Balance' },
  deposit: { ru: 'Залог у отеля, в счёт не входит', en: 'Deposit held (not part of this bill)' },
  paidTogether: {
    ru: 'Оплата учитывается по брони в целом и показана в общем счёте.',
    en: 'Payments apply to the booking as a whole, and are shown on its full bill.',
  },
  notReceipt: { ru: 'Этот счёт не заменяет кассовый чек.', en: 'This bill is not a fiscal receipt.' },
  reception: { ru: 'Администратор', en: 'Reception' },
} satisfies Record<string, Text>;

function payerName({ payer, company }: Folio, { site_name }: StoredBooking, language: Language): string {
  return (company ? fromJson(company).name : payer === 'site' && site_name) || PAYER_NAMES[payer][language];
}

function taxedIn(own: readonly Entry[], all: readonly Entry[]): Taxed[] {
  const sharingOf = nightSharing(own, all);
  return own.flatMap((entry) =>
    entry.tax && entry.kind !== 'penalty' ? { amount: entry.amount, tax: entry.tax, ...sharingOf(entry) } : [],
  );
}

interface Section {
  heading: string | null;
  rows: Row[];
}

/** A group's lines go under their rooms. One room needs no headings. */
function chargedSections(charged: readonly Entry[], rooms: readonly NamedRoom[], wording: Wording): Section[] {
  if (rooms.length <= 1) return [{ heading: null, rows: chargedRows(charged, wording) }];
  const shared = charged.filter(({ stay_id }) => !rooms.some(({ stay }) => stay.id === stay_id));
  return [
    ...rooms.map((room) => ({
      heading: roomLabel(room),
      rows: chargedRows(
        charged.filter(({ stay_id }) => stay_id === room.stay.id),
        wording,
      ),
    })),
    { heading: WORDS.shared[wording.language], rows: chargedRows(shared, wording) },
  ];
}

/** It ends with what is left to pay even when that is nothing, which is what a guest takes a bill away for. */
function statementTotals(stands: Standing, language: Language): Paper['totals'] {
  const lines = statementOf(stands).map(({ kind, label, amount }) =>
    totalOf(label, amount, language, isLeftToHandOver(kind)),
  );
  return stands.due + stands.refund_due > 0 ? lines : [...lines, totalOf(MONEY_WORDS.due, 0, language, true)];
}

export type BillChoice = Pick<DocumentChoice, 'payer' | 'position'>;

/** A bill before it is laid out for a screen or for paper. */
interface BillContents {
  /** Set if the bill is one room's. */
  room: NamedRoom | undefined;
  rooms: NamedRoom[];
  /** Those who have a line on it. */
  payers: Folio[];
  hasOtherPayers: boolean;
  balances: FolioBalance[];
  sections: Section[];
  money: Row[];
  total: Kopecks;
  taxed: Taxed[];
  deposit: Kopecks;
  stands: Standing | null;
}

/** The guest's copy: it leaves out what was voided, and staff's names and comments. */
export async function billContents(
  ctx: Context,
  booking: StoredBooking,
  language: Language,
  { payer, position }: BillChoice,
): Promise<BillContents> {
  const subject = ofBooking(booking.id);
  const [ledger, bill] = [await readLedger(ctx, subject), await billOf(ctx, subject)];
  const allRooms = await namedRooms(ctx, booking, language);
  const room = allRooms.find(({ stay }) => stay.position === position);
  if (position !== undefined && !room) throw noSuchRoom('position');
  const rooms = room ? [room] : allRooms;
  const balances = payer ? payersOf(bill, { payer, method: 'cash' }) : bill.folios;
  const folios = ledger.folios.filter(({ id }) => balances.some((own) => own.id === id));

  // A hold that has run out has sold nothing, even before its entries are reversed.
  const entries = standing(ledger.entries).filter((entry) => booking.status !== 'expired' || !isOfSale(entry));
  const own = entries.filter(({ folio, stay_id }) => folios.includes(folio) && (!room || stay_id === room.stay.id));
  const charged = own.filter((entry) => !isMoney(entry) && entry.kind !== 'deposit');
  const wording = { language, timezone: ctx.hotel.timezone, entries: ledger.entries };
  return {
    room,
    rooms,
    payers: folios.filter((folio) => payer !== undefined || own.some((entry) => entry.folio === folio)),
    hasOtherPayers: ledger.folios.length > 1,
    balances,
    sections: chargedSections(charged, rooms, wording).filter(({ rows }) => rows.length > 0),
    money: moneyRows(own, wording),
    total: amountOf(charged),
    taxed: taxedIn(charged, entries),
    deposit: 0 - amountOf(own.filter(({ kind }) => kind === 'deposit')),
    stands: room
      ? standingOfRoom(balances, entries, room.stay.id)
      : standingOfFolios(balances, entries, await pendingRefunds(ctx, subject)),
  };
}

export async function billPaper(
  ctx: Context,
  booking: StoredBooking,
  language: Language,
  choice: BillChoice,
): Promise<Paper> {
  const contents = await billContents(ctx, booking, language, choice);
  const { room, rooms, payers, balances, deposit, stands } = contents;
  const shares = balances
    .filter(({ balance }) => !room && payers.length > 1 && balance !== 0)
    .map((folio) => {
      const label = `${WORDS.balance[language]} · ${PAYER_NAMES[folio.payer][language]}`;
      return totalOf({ ru: label, en: label }, folio.balance, language);
    });

  const alone = rooms.length === 1 ? rooms[0] : undefined;
  const { start, finish } = room?.stay ?? booking;
  const title = { ru: `Счёт по брони № ${booking.number}`, en: `Bill for booking ${booking.number}` };
  const fileParts = [
    { ru: 'schet-bron', en: 'bill' }[language],
    booking.number,
    choice.payer,
    room && room.stay.position + 1,
  ];
  return {
    language,
    title: title[language],
    filename: `${fileParts.filter(Boolean).join('-')}.pdf`,
    letterhead: letterheadOf(ctx, language),
    bank: [],
    facts: factsOf(
      [
        [WORDS.date, longDay(today(ctx), language)],
        [LABELS.guest, room ? room.people : fullName(booking)],
        [WORDS.stay, [alone?.name, formatDayRange(start, finish, language, true)].filter(Boolean).join(', ')],
        [WORDS.payer, contents.hasOtherPayers ? payers.map((one) => payerName(one, booking, language)).join(', ') : ''],
        [LABELS.seller, describeSeller(ctx.hotel, language)],
      ],
      language,
    ),
    columns: [
      { title: WORDS.item[language], percent: 62, align: 'left' },
      { title: PAPER_WORDS.quantity[language], percent: 8, align: 'right' },
      { title: PAPER_WORDS.price[language], percent: 14, align: 'right' },
      { title: PAPER_WORDS.amount[language], percent: 16, align: 'right' },
    ],
    sections: [...contents.sections, { heading: WORDS.money[language], rows: contents.money }]
      .filter(({ rows }) => rows.length > 0)
      .map(({ heading, rows }) => ({ heading, rows: rows.map((row) => cellsOf(row, language)) })),
    totals: [
      totalOf(WORDS.charged, contents.total, language, stands === null),
      ...taxRemarks(contents.taxed, language),
      ...(stands ? statementTotals(stands, language) : []),
      ...shares,
      ...(deposit > 0 ? [totalOf(WORDS.deposit, deposit, language)] : []),
    ],
    notes: notesOf(stands ? [WORDS.notReceipt] : [WORDS.paidTogether, WORDS.notReceipt], language),
    signatures: [WORDS.reception, LABELS.guest].map((role) => ({
      role: role[language],
      party: '',
      caption: PAPER_WORDS.signature[language],
    })),
  };
}
