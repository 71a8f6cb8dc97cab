import { type Command, InvalidArgumentError } from 'commander';
import type { ImportChoices } from '@contract/api/imports';
import { COLUMN_IDS, COLUMNS, SKIP } from '@contract/imports';
import { columnNamed, STATUSES, statusNamed } from '../../features/transfer/columns';
import { namedFinder } from '../../features/transfer/match-values';
import type { Hotel } from '../../hotel/settings/schema';
import { SetupError } from '../../platform/base/setup-error';

/** The flags of `foyer import` that answer what the desk would ask. */
export interface ChoiceFlags {
  column?: ImportChoices['columns'];
  status?: ImportChoices['statuses'];
  category?: ImportChoices['categories'];
  sheet?: string;
  source?: string;
  prepaid?: boolean;
  skipBadContacts?: boolean;
}

interface Pair<Meaning> {
  text: string;
  meaning: Meaning | typeof SKIP;
}

/** Reads one more TEXT=MEANING. */
function pairs<Meaning>(
  named: (word: string) => Meaning | undefined,
  expected: string,
): (flag: string, earlier?: Pair<Meaning>[]) => Pair<Meaning>[] {
  return (flag, earlier = []) => {
    const [, text, word = ''] = /^(.*)=([^=]+)$/s.exec(flag) ?? [];
    const meaning = word === 'skip' ? SKIP : named(word);
    if (text === undefined || meaning === undefined)
      throw new InvalidArgumentError(`Expected the file's text, "=", and skip or ${expected}.`);
    return [...earlier, { text, meaning }];
  };
}

const oneOf = (names: readonly { en: string }[]): string => `one of: ${names.map(({ en }) => en).join(', ')}`;

export function addChoiceOptions(command: Command): Command {
  const column = pairs(
    (word) => columnNamed(word) ?? COLUMN_IDS.find((id) => id === word),
    oneOf(Object.values(COLUMNS)),
  );
  return command
    .option('--column <heading=meaning>', 'what a column is, as in "Price=Total"; may be repeated', column)
    .option(
      '--status <text=status>',
      'what a status means, as in "Optional=skip"; may be repeated',
      pairs(statusNamed, oneOf(Object.values(STATUSES))),
    )
    .option(
      '--category <text=id>',
      'which category is meant, as in "Twin Room=double"; may be repeated',
      pairs((word) => word, "a category's id"),
    )
    .option('--sheet <name>', 'which sheet of a workbook to read')
    .option('--source <name>', 'where the bookings came from, for rows that do not say')
    .option('--prepaid', 'count bookings as paid in full, if the file does not say what is paid')
    .option('--no-prepaid', 'count them as unpaid, even in an Airbnb export')
    .option('--skip-bad-contacts', 'leave out a phone or an email that cannot be read');
}

export function choicesFrom(hotel: Hotel, flags: ChoiceFlags): ImportChoices {
  const categoriesNamed = namedFinder(hotel.categories);
  const categories = flags.category?.map(({ text, meaning }) => {
    const [category, other] = meaning === SKIP ? [{ id: SKIP }] : categoriesNamed(meaning);
    if (category && !other) return { text, meaning: category.id };
    throw new SetupError(
      `--category ${text}=${meaning}: expected skip, or one of: ${hotel.categories.map(({ id }) => id).join(', ')}`,
    );
  });
  return {
    columns: flags.column,
    statuses: flags.status,
    categories,
    sheet: flags.sheet,
    source: flags.source,
    is_prepaid: flags.prepaid,
    skips_bad_contacts: flags.skipBadContacts,
  };
}
