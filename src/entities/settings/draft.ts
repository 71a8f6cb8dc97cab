import { makeAutoObservable, observableRef } from 'mobx';
import type { SettingProblem, Settings } from '@contract/api/settings';
import { type HotelDocument, isSame, type Setting } from '@contract/hotel-document';
import { applyEdits, type Edit, listEdits } from '@contract/hotel-edits';
import { asGroup, type Path, startsWith, stepsOf, withValue } from '@contract/setting-paths';
import { api } from '@/lib/api';
import { ApiError, isRefusal } from '@/lib/api-error';
import { randomKey } from '@/lib/idempotency';
import { Kept } from '@/lib/kept';
import { typingProblems } from './check';
import { withKeptTexts } from './legal-texts';
import type { ReadingContext } from './readers';
import { isReordering } from './words';

/** The result of merging this draft with settings that someone else saved meanwhile. */
export interface Merge {
  /** The server's message, which says who saved them. */
  message: string;
  theirs: Edit[];
  /** Where both changed one field: from their value to ours. */
  overruled: Edit[];
}

interface Work {
  /** The settings that were edited. */
  base: Settings;
  hotel: HotelDocument;
  problems: SettingProblem[];
  /** One for all the attempts to save the very same draft, so that a lost reply does no harm. */
  key: string;
}

/** It was saved, unless there are problems, or a merge to look over. */
export interface SaveOutcome {
  latest?: Settings;
  problems?: SettingProblem[];
  merge?: Merge;
}

const kept = new Kept<Work>('settings-draft');

const merged = (base: HotelDocument, ours: HotelDocument, theirs: HotelDocument): HotelDocument =>
  asGroup(applyEdits(base, ours, theirs));

/** Edits of the settings that are not saved yet, across all sections. */
export class SettingsDraft {
  work: Work | null = kept.read();

  constructor() {
    makeAutoObservable(this, { work: observableRef });
  }

  get edits(): Edit[] {
    return this.work ? listEdits(this.work.base.hotel, this.work.hotel) : [];
  }

  keep(work: Work | null): void {
    this.work = work;
    if (work) kept.write(work);
    else kept.forget();
  }

  /** Sets a value and clears that field's problems. For a list it clears its items' too, as they may have moved. */
  set(saved: Settings, path: Path, value: Setting): void {
    const work = this.work ?? { base: saved, hotel: saved.hotel, problems: [] };
    this.keep({
      ...work,
      hotel: asGroup(withValue(work.hotel, path, value)),
      problems: work.problems.filter(({ field }) => !startsWith(stepsOf(field), path)),
      key: randomKey(),
    });
  }

  /** Discards the draft if the latest saved settings already contain all its edits. */
  follow(latest: Settings): void {
    const { work } = this;
    if (!work || work.base.revision >= latest.revision) return;
    if (isSame(merged(work.base.hotel, work.hotel, latest.hotel), latest.hotel)) this.keep(null);
  }

  /** Rejects only with a failure that belongs to no field. */
  async save(context: ReadingContext): Promise<SaveOutcome> {
    const sent = this.work;
    if (!sent) return {};
    const unread = typingProblems(sent.hotel, sent.base.hotel, context);
    if (unread.length > 0) return this.refuse(unread);
    try {
      const input = { revision: sent.base.revision, hotel: await withKeptTexts(sent.hotel) };
      const saved = await api('POST /desk/settings', input, { quiet: true, idempotencyKey: sent.key });
      // What was typed while the reply was on its way is still to be saved.
      const hotel = merged(sent.hotel, this.work?.hotel ?? sent.hotel, saved.hotel);
      this.keep({ base: saved, hotel, problems: [], key: randomKey() });
      return { latest: saved };
    } catch (error) {
      if (isRefusal(error, 'stale_revision'))
        return this.merge(error.message, await api('GET /desk/settings', undefined, { quiet: true }));
      const problems = error instanceof ApiError && (error.details.problems as SettingProblem[] | undefined);
      if (problems) return this.refuse(problems);
      throw error;
    }
  }

  private refuse(problems: SettingProblem[]): SaveOutcome {
    this.keep(this.work && { ...this.work, problems });
    return { problems };
  }

  private merge(message: string, latest: Settings): SaveOutcome {
    const { base = latest, hotel: ours = latest.hotel } = this.work ?? {};
    const hotel = merged(base.hotel, ours, latest.hotel);
    const overruled = listEdits(merged(base.hotel, latest.hotel, ours), hotel).filter((edit) => !isReordering(edit));
    const merge = { message, theirs: listEdits(base.hotel, latest.hotel), overruled };
    this.keep({ base: latest, hotel, problems: [], key: randomKey() });
    return isSame(hotel, latest.hotel) ? { latest } : { latest, merge };
  }
}
