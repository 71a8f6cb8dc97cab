import type { HotelDocument, Setting } from '@contract/hotel-document';
import { fieldName } from '@contract/validation';
import { type Block, type Field, fieldsOf, type Section } from './form';
import { asGroup, asList, asString, type Path, startsWith, stepsOf, valueAt } from '@contract/setting-paths';
import { SECTIONS } from './sections';

export const SETTINGS_PATH = '/desk/settings';

export interface Item {
  list: Field<'list'>;
  path: Path;
}

/** Where a value is edited. */
export interface Place {
  section: Section;
  /** The items that lead to the field, outermost first. */
  items: Item[];
  field: Field;
  path: Path;
}

type Found = Omit<Place, 'section'>;

function findIn(blocks: readonly Block[], at: Path, target: Path): Found | undefined {
  const [nearest] = fieldsOf(blocks)
    .map((field) => ({ field, path: [...at, ...stepsOf(field.key)] }))
    .filter(({ path }) => startsWith(target, path))
    .sort((a, b) => b.path.length - a.path.length);
  if (!nearest) return undefined;
  const { field, path } = nearest;
  const itemPath = target.slice(0, path.length + 1);
  if (field.kind === 'list' && target.length > itemPath.length) {
    const inner = findIn(field.blocks, itemPath, target);
    if (inner) return { ...inner, items: [{ list: field, path: itemPath }, ...inner.items] };
  }
  return { items: [], field, path };
}

/** The field that holds a path, or else the nearest one around it. */
export function placeOf(target: Path): Place | undefined {
  return SECTIONS.flatMap((section) => {
    const found = findIn(section.blocks, [], target);
    return found ? [{ ...found, section }] : [];
  }).sort((a, b) => b.path.length - a.path.length)[0];
}

/** An item goes by its id if it has one, so that its page stays its own when the list changes. */
const stepTo = (item: Setting, index: number): string => asString(asGroup(item).id ?? index);

/** The page of a section, or of the item at `path`. It opens at the field `focus`. */
export function addressOf(hotel: HotelDocument, { id }: Section, path: Path = [], focus?: Path): string {
  const steps = path.map((step, at) =>
    typeof step === 'number' ? stepTo(valueAt(hotel, path.slice(0, at + 1)), step) : step,
  );
  const query = new URLSearchParams({
    ...(steps.length > 0 && { item: steps.join('/') }),
    ...(focus && { field: fieldName(focus) }),
  }).toString();
  return `${SETTINGS_PATH}/${id}${query && `?${query}`}`;
}

export function addressOfPlace(hotel: HotelDocument, { section, items, path }: Place): string {
  return addressOf(hotel, section, items.findLast(({ list }) => !list.inline)?.path, path);
}

/** The items that an address leads through, as far as they still exist. */
export function itemsAt(hotel: HotelDocument, section: Section, address: string): Item[] {
  const items: Item[] = [];
  let path: Path = [];
  for (const step of address.split('/')) {
    const value = valueAt(hotel, path);
    if (!Array.isArray(value)) {
      path = [...path, step];
      continue;
    }
    const index = asList(value).findIndex((item, at) => stepTo(item, at) === step);
    const place = placeOf(path);
    if (index === -1 || place?.section !== section || place.field.kind !== 'list') break;
    path = [...path, index];
    items.push({ list: place.field, path });
  }
  return items;
}
