import type { CellObject } from 'write-excel-file/node';
import type { Deadline } from '@contract/api/register';
import { writeDay } from '@contract/read-day';
import { TRIP_FIELDS } from '@contract/traveller-schema';
import { wallClock } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import { fieldInWords, isDayField, TRAVELLER_FIELDS } from '@contract/traveller-facts';
import { FIELD_NAMES } from '@contract/traveller-words';
import { isForeigner, type TravellerField } from '@contract/travellers';
import { date, headings, text, writeSheets } from '../../platform/base/sheets';
import type { Context } from '../../platform/core/context';
import type { RegisterEntry } from './reporting';

const WORDS = {
  foreigners: { ru: 'Иностранные граждане', en: 'Foreigners' },
  citizens: { ru: 'Граждане России', en: 'Russian citizens' },
  start: { ru: 'Прибытие', en: 'Arrival' },
  finish: { ru: 'Убытие', en: 'Departure' },
  door: { ru: 'Номер', en: 'Room' },
  booking: { ru: 'Бронь', en: 'Booking' },
  confirmed: { ru: 'Документ проверен', en: 'Document confirmed' },
  arrival: { ru: 'Сведения о прибытии', en: 'Report of arrival' },
  departure: { ru: 'Сведения об убытии', en: 'Report of departure' },
  yes: { ru: 'Да', en: 'Yes' },
  no: { ru: 'Нет', en: 'No' },
  ahead: { ru: 'Ещё проживает', en: 'Still staying' },
  due: { ru: 'Подать до', en: 'Due by' },
  overdue: { ru: 'Просрочено с', en: 'Overdue since' },
  reported: { ru: 'Поданы', en: 'Reported' },
} satisfies Record<string, Text>;

const NOT_ASKED: Record<'foreigners' | 'citizens', readonly TravellerField[]> = {
  foreigners: ['address', 'issued_by', 'department'],
  citizens: TRIP_FIELDS,
};
const WIDE: readonly TravellerField[] = ['birthplace', 'address', 'document', 'issued_by', 'previous_address'];

interface SheetColumn {
  title: Text;
  isWide?: boolean;
  cell: (entry: RegisterEntry) => CellObject;
}

function columnsOf({ hotel }: Context, fields: readonly TravellerField[], language: Language): SheetColumn[] {
  function standing({ state, by, reported_at }: Deadline): CellObject {
    const { day, time } = wallClock(reported_at ?? by, hotel.timezone);
    return text(WORDS[state][language] + (state === 'ahead' ? '' : ` ${writeDay(day)} ${time}`));
  }
  return [
    ...fields.map((field): SheetColumn => ({
      title: FIELD_NAMES[field],
      isWide: WIDE.includes(field),
      cell({ details }) {
        const value = details[field];
        return isDayField(field) && typeof value === 'string'
          ? date(value)
          : text(fieldInWords(details, field, language));
      },
    })),
    { title: WORDS.start, cell: ({ start }) => date(start) },
    { title: WORDS.finish, cell: ({ finish }) => date(finish) },
    { title: WORDS.door, cell: ({ door }) => text(door) },
    { title: WORDS.booking, cell: ({ number_booking }) => text(number_booking) },
    { title: WORDS.confirmed, cell: ({ is_confirmed }) => text((is_confirmed ? WORDS.yes : WORDS.no)[language]) },
    { title: WORDS.arrival, isWide: true, cell: ({ arrival }) => standing(arrival) },
    { title: WORDS.departure, isWide: true, cell: ({ departure }) => standing(departure) },
  ];
}

/** Foreigners and citizens are reported on different forms, so each have a sheet. */
export function writeRegister(ctx: Context, entries: readonly RegisterEntry[], language: Language): Promise<Buffer> {
  const sheets = (['foreigners', 'citizens'] as const).map((sheet) => {
    const columns = columnsOf(
      ctx,
      TRAVELLER_FIELDS.filter((field) => !NOT_ASKED[sheet].includes(field)),
      language,
    );
    const own = entries.filter(({ details }) => isForeigner(details) === (sheet === 'foreigners'));
    return {
      name: WORDS[sheet][language],
      widths: columns.map(({ isWide }) => (isWide ? 34 : 18)),
      rows: [
        headings(columns.map(({ title }) => title[language])),
        ...own.map((entry) => columns.map(({ cell }) => cell(entry))),
      ],
    };
  });
  return writeSheets(sheets);
}
