import type { SettingProblem } from '@contract/api/settings';
import { type HotelDocument, isGroup, isSame, type Setting } from '@contract/hotel-document';
import type { Text } from '@contract/language';
import { fieldName } from '@contract/validation';
import { type Block, type Field, fieldsOf, say } from './form';
import { asGroup, asList, type Path, stepsOf, textIn, valueAt } from '@contract/setting-paths';
import { readerOf, type ReadingContext } from './readers';
import { SECTIONS } from './sections';

const FILL_IN = say('Заполните это поле', 'Fill this in');
const ADD_ONE = say('Список не может быть пустым', 'This list cannot be empty');
const TICK_ONE = say('Отметьте хотя бы один вариант', 'Tick at least one');

/** Why what was typed into a box could not be read. */
export function unreadable({ kind }: Field, value: Setting, context: ReadingContext): Text | undefined {
  const reader = readerOf(kind, context);
  return reader && typeof value === 'string' ? reader.read(reader.write(value)).problem : undefined;
}

function problemOf(field: Field, value: Setting, context: ReadingContext): Text | undefined {
  const isBlank = (text: Setting): boolean => textIn(text, 'ru').trim() === '';
  if (field.kind === 'part' || field.kind === 'legal') return undefined;
  if (field.kind === 'text') return field.required && isBlank(value) ? FILL_IN : undefined;
  if (field.kind === 'texts')
    return asList(value).some(isBlank)
      ? say('Заполните или удалите пустую строку', 'Fill in the empty line, or remove it')
      : undefined;
  if (field.kind === 'list') return field.required && asList(value).length === 0 ? ADD_ONE : undefined;
  if (field.kind === 'choices') return field.required && asList(value).length === 0 ? TICK_ONE : undefined;
  if (field.kind === 'rooms' && isSame(value, [])) return FILL_IN;

  if (value === undefined) return field.optional ? undefined : FILL_IN;
  return unreadable(field, value, context);
}

/** A field of a part that is switched off has nowhere to keep its value. */
export const hasPlace = (hotel: HotelDocument, path: Path): boolean => isGroup(valueAt(hotel, path.slice(0, -1)));

/**
 * Finds what the server cannot see: unreadable input, and an empty field that it would fill with a default. The server
 * checks everything else. Unchanged values are never reported.
 */
export function typingProblems(hotel: HotelDocument, saved: HotelDocument, context: ReadingContext): SettingProblem[] {
  function within(blocks: readonly Block[], at: Path): SettingProblem[] {
    return fieldsOf(blocks).flatMap((field) => {
      const path = [...at, ...stepsOf(field.key)];
      const value = valueAt(hotel, path);
      const isAsSaved =
        isSame(asGroup(valueAt(hotel, at)).id, asGroup(valueAt(saved, at)).id) &&
        hasPlace(saved, path) &&
        isSame(value, valueAt(saved, path));
      if (!hasPlace(hotel, path) || isAsSaved) return [];
      const problem = problemOf(field, value, context);
      if (problem) return [{ field: fieldName(path), message: problem[context.language] }];
      return field.kind === 'list' ? asList(value).flatMap((_, index) => within(field.blocks, [...path, index])) : [];
    });
  }
  return SECTIONS.flatMap(({ blocks }) => within(blocks, []));
}
