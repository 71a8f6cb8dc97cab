import { isDay } from '@contract/dates';
import { isSame, type Setting } from '@contract/hotel-document';
import type { Edit } from '@contract/hotel-edits';
import { LOCALES, type Text } from '@contract/language';
import { formatPhone } from '@contract/phone';
import { fillIn } from '@contract/placeholders';
import { writeDay } from '@contract/read-day';
import type { Texts } from '@/i18n/translate';
import { doorsOf, doorsReader } from './doors';
import { type Field, fieldsOf, type Wording } from './form';
import { asGroup, asList, asString, stepsOf, textIn, valueAt } from '@contract/setting-paths';
import { COUNTS } from '@/i18n/common';
import { translatorFor } from '@/i18n/translator';
import { type Place, placeOf } from './places';
import { roublesReader, showSeasonDay } from './readers';

const TEXTS = {
  on: { ru: 'включено', en: 'on' },
  off: { ru: 'выключено', en: 'off' },
  none: { ru: 'не указано', en: 'not set' },
  untitled: { ru: 'Без названия', en: 'Untitled' },
  photos: { ru: '{n} фото', en: '{n, plural, one {# photo} other {# photos}}' },
  added: { ru: 'Добавлено: {name}', en: 'Added: {name}' },
  removed: { ru: 'Удалено: {name}', en: 'Removed: {name}' },
  reordered: { ru: 'изменён порядок', en: 'the order was changed' },
  isAdded: { ru: 'добавлено', en: 'added' },
  isRemoved: { ru: 'удалено', en: 'removed' },
  isChanged: { ru: 'изменено', en: 'changed' },
  inEnglish: { ru: '{label} (по-английски)', en: '{label} (English)' },
  other: { ru: 'Служебная настройка в файле отеля', en: 'A technical key of the hotel’s file' },
} satisfies Texts;

/** A value in a line of text. Empty for none. */
function showValue(field: Field, value: Setting, wording: Wording): string {
  const { language, hotel } = wording;
  const t = translatorFor(language);
  const number = typeof value === 'number' ? value.toLocaleString(LOCALES[language]) : undefined;
  const each = (show: (item: Setting) => string): string => asList(value).map(show).join(', ');
  if (field.kind === 'switch' || field.kind === 'part') return t(value ? TEXTS.on : TEXTS.off);
  if (value === undefined) return '';
  switch (field.kind) {
    case 'text':
      return textIn(value, language);
    case 'texts':
      return each((text) => textIn(text, language));
    case 'list':
      return each((item) => titleOf(field, item, wording));
    case 'choice':
    case 'choices': {
      const options = field.options(wording);
      const labelOf = (chosen: Setting): string =>
        options.find((option) => option.value === chosen)?.label ?? asString(chosen);
      return field.kind === 'choice' ? labelOf(value) : each(labelOf);
    }
    case 'money':
      return typeof value === 'number' ? roublesReader(language).echo(value) : asString(value);
    case 'number':
      return [number ?? asString(value), field.unit?.[language]].filter(Boolean).join(' ');
    case 'percent':
      return `${number ?? asString(value)}%`;
    case 'change':
      return `${Number(value) > 0 ? '+' : ''}${(number ?? asString(value)).replace('-', '−')}%`;
    case 'day':
      return isDay(asString(value)) ? writeDay(asString(value)) : asString(value);
    case 'season':
      return showSeasonDay(asString(value), language);
    case 'phone':
      return formatPhone(asString(value));
    case 'photos':
      return t(TEXTS.photos, { n: asList(value).length });
    case 'rooms':
    case 'doors':
      if (typeof value === 'number') return t(COUNTS.rooms, { n: value });
      return doorsReader(language, doorsOf(hotel)).write(Array.isArray(value) ? value.map(asString) : asString(value));
    default:
      return asString(value);
  }
}

/** The values of an item's `keys` in words, leaving out the empty ones. */
function briefs(list: Field<'list'>, keys: readonly string[], item: Setting, wording: Wording): string[] {
  const t = translatorFor(wording.language);
  return keys.flatMap((key) => {
    const field = fieldsOf(list.blocks).find((one) => one.key === key);
    const value = valueAt(item, stepsOf(key));
    if (!field || value === undefined || (field.kind === 'change' && value === 0)) return [];
    if (field.kind === 'switch') return isSame(value, field.initial ?? false) ? [] : t(field.brief ?? field.label);
    const shown = fillIn(showValue(field, value, wording), wording.hotel, wording.language);
    const n = Array.isArray(value) ? value.length : Number(value) || 0;
    return (shown && field.brief ? t(field.brief, { value: shown, n }).trim() : shown) || [];
  });
}

export function titleOf(list: Field<'list'>, item: Setting, wording: Wording): string {
  const words = briefs(list, list.named, item, wording).join(' ');
  const title = list.named[0] === 'from' ? words.charAt(0).toUpperCase() + words.slice(1) : words;
  // The hotel file may leave a name out, and guests then see the id.
  const isNameless = list.named[0] === 'name' && asGroup(item).name === undefined;
  return title || (isNameless && asString(asGroup(item).id)) || (list.untitled ?? TEXTS.untitled)[wording.language];
}

export const factsOf = (list: Field<'list'>, item: Setting, wording: Wording): string =>
  briefs(list, list.facts ?? [], item, wording)
    // A number stays on one line with its word.
    .map((fact) => fact.replace(/(?<=\d) /g, '\u00a0'))
    .join(' · ');

/** "Restaurant › Soups › Borscht". `within` has the items that the place leads through. */
export function trailOf({ section, items }: Place, within: readonly Setting[], wording: Wording): string {
  const titles = items.map(({ list }, at) => titleOf(list, within[at], wording));
  return [section.title[wording.language], ...titles].join(' › ');
}

export interface EditWords {
  where: string;
  what: string;
  /** Absent where there is nothing to quote. */
  before?: string;
  after?: string;
}

export function isReordering({ before, after }: Pick<Edit, 'before' | 'after'>): boolean {
  const [old, now] = [asList(before), asList(after)];
  return old.length > 0 && old.length === now.length && old.every((item) => now.some((other) => isSame(item, other)));
}

const UNQUOTED: readonly Field['kind'][] = ['photo', 'secret', 'legal'];

/** An edit as a manager would tell it. It never quotes a secret or a file's name. */
export function editWords({ path, within, before, after }: Edit, wording: Wording): EditWords {
  const t = translatorFor(wording.language);
  const place = placeOf(path);
  if (!place) return { where: '', what: t(TEXTS.other) };
  const { field } = place;
  const [where, label] = [trailOf(place, within, wording), t(field.label)];
  const only = (text: Text): EditWords => ({ where, what: `${label}: ${t(text)}` });
  const depth = path.length - place.path.length;
  if (field.kind === 'list' && depth === 1) {
    const what = t(after ? TEXTS.added : TEXTS.removed, { name: titleOf(field, after ?? before, wording) });
    return { where: where.endsWith(label) ? where : `${where} › ${label}`, what };
  }
  if (depth > 0 || field.kind === 'legal') return only(TEXTS.isChanged);
  if (UNQUOTED.includes(field.kind)) return only(!before ? TEXTS.isAdded : after ? TEXTS.isChanged : TEXTS.isRemoved);
  if (isReordering({ before, after })) return only(TEXTS.reordered);
  const blank = t(typeof field.optional === 'object' ? field.optional : TEXTS.none);
  // A text may have changed only in the language that the reader is not using.
  for (const language of [wording.language, wording.language === 'ru' ? 'en' : 'ru'] as const) {
    const [from, to] = [before, after].map((value) => showValue(field, value, { ...wording, language }) || blank);
    const what = language === 'en' && language !== wording.language ? t(TEXTS.inEnglish, { label }) : label;
    if (from !== to) return { where, what, before: from, after: to };
  }
  return only(TEXTS.isChanged);
}
