import type { ImportChoices } from '@contract/api/imports';
import { SKIP } from '@contract/imports';
import { foldText } from '@contract/names';
import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import { fromJson, toJson } from '../../platform/db/tables';
import { bare } from './columns';
import type { System } from './systems';

/** Files with the same headings, or from the same system, are of one kind. */
export function layoutOf(headings: readonly string[], system: System | undefined): string {
  return system?.name ?? hashOf(headings.map(bare).filter(Boolean).sort().join());
}

export async function recallChoices({ db }: Context, layout: string): Promise<ImportChoices | undefined> {
  const row = await db.selectFrom('import_choices').select('choices').where('layout', '=', layout).executeTakeFirst();
  return row && fromJson(row.choices);
}

function overlaid<Choice extends { text: string }>(earlier: Choice[] = [], later: Choice[] = []): Choice[] {
  return [...new Map([...earlier, ...later].map((choice) => [foldText(choice.text), choice])).values()];
}

/** A sheet's name belongs to one file, so it is not carried over. */
export function mergeChoices(earlier: ImportChoices = {}, { sheet: _sheet, ...later }: ImportChoices): ImportChoices {
  // A meaning that is given to one column now is taken from the column that had it.
  const columns = earlier.columns?.filter(
    (old) => !later.columns?.some(({ meaning }) => meaning === old.meaning && isSole(meaning)),
  );
  return {
    columns: overlaid(columns, later.columns),
    statuses: overlaid(earlier.statuses, later.statuses),
    categories: overlaid(earlier.categories, later.categories),
    date_order: later.date_order ?? earlier.date_order,
    source: later.source ?? earlier.source,
    is_prepaid: later.is_prepaid ?? earlier.is_prepaid,
    skips_bad_contacts: later.skips_bad_contacts ?? earlier.skips_bad_contacts,
  };
}

const isSole = (meaning: string): boolean => meaning !== SKIP && meaning !== 'wishes';

export async function rememberChoices(ctx: Context, layout: string, made: ImportChoices): Promise<void> {
  const earlier = await recallChoices(ctx, layout);
  const choices = toJson(mergeChoices(earlier, made));
  if (choices === toJson(mergeChoices(earlier, {}))) return;
  await ctx.db
    .insertInto('import_choices')
    .values({ layout, choices })
    .onConflict((row) => row.column('layout').doUpdateSet({ choices }))
    .execute();
}
