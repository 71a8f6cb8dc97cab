import type { SettingProblem } from '@contract/api/settings';
import type { Language, Text } from '@contract/language';
import { fieldName } from '@contract/validation';
import type { Problem } from '../../hotel/settings/fields';
import { Refusal } from '../../platform/base/refusal';

const MAX_PROBLEMS = 100;

type FieldProblem = Pick<Problem, 'path' | 'text'>;

/** A refused save. It names the first field, and `inLanguage` lists them all. */
export class SettingsRefused extends Refusal {
  constructor(
    private readonly problems: readonly FieldProblem[],
    code = 'invalid',
  ) {
    const [{ path, text }] = problems as [FieldProblem];
    super(400, code, text, fieldName(path));
  }

  inLanguage(language: Language): Refusal {
    const problems: SettingProblem[] = this.problems
      .slice(0, MAX_PROBLEMS)
      .map(({ path, text }) => ({ field: fieldName(path), message: text[language] }))
      .filter(({ field }, at, all) => all.findIndex((other) => other.field === field) === at);
    return new Refusal(this.status, this.code, this.text, this.field, { problem: this.text, problems });
  }
}

/** For the `catch` of a save: passes the error on, and gives a refusal all its problems in `language`. */
export function listProblemsIn(language: Language): (error: unknown) => never {
  return (error) => {
    throw error instanceof SettingsRefused ? error.inLanguage(language) : error;
  };
}

export function staleRevision(revision: number, who: string | null): Refusal {
  const text: Text = {
    ru: `Пока вы их меняли, настройки уже сохранили${who ? ` (${who})` : ''}. Ваши изменения ещё не сохранены`,
    en: `${who ?? 'Someone'} saved the settings while you were editing. Your changes are not saved yet`,
  };
  return new Refusal(409, 'stale_revision', text, 'revision', { revision });
}
