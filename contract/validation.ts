import type { ErrorObject } from 'ajv';
import { formatProblems, type Format } from './formats';
import type { Text } from './language';

const REQUIRED = formatProblems['not-blank'];
const INCORRECT: Text = { ru: 'Некорректно заполнено поле', en: 'This field is filled in incorrectly' };

/** The keys and list positions that lead to the value an error is about. */
export function pathOf(error: ErrorObject): string[] {
  const steps = error.instancePath.split('/').slice(1);
  const last: unknown = error.params.missingProperty ?? error.params.additionalProperty;
  return typeof last === 'string' ? [...steps, last] : steps;
}

/** `rooms[0].adults`: the spelling of a field in replies, forms and messages about the hotel file. */
export function fieldName(path: readonly (string | number)[]): string {
  return path
    .map((step) => (/^\d+$/.test(String(step)) ? `[${step}]` : `.${step}`))
    .join('')
    .replace(/^\./, '');
}

/** Says what is wrong with a value, in words for a guest. */
export function describeProblem({ keyword, params }: ErrorObject): Text {
  const limit = String(params.limit);
  switch (keyword) {
    case 'required':
    case 'const':
      return REQUIRED;
    case 'format':
      return formatProblems[params.format as Format] ?? INCORRECT;
    case 'minLength':
      return limit === '1' ? REQUIRED : { ru: `Не короче ${limit} знаков`, en: `At least ${limit} characters` };
    case 'maxLength':
      return { ru: `Не длиннее ${limit} знаков`, en: `At most ${limit} characters` };
    case 'minimum':
    case 'minItems':
      return { ru: `Не меньше ${limit}`, en: `At least ${limit}` };
    case 'maximum':
    case 'maxItems':
      return { ru: `Не больше ${limit}`, en: `At most ${limit}` };
    case 'enum': {
      const allowed = (params.allowedValues as unknown[]).join(', ');
      return { ru: `Допустимые значения: ${allowed}`, en: `Allowed values: ${allowed}` };
    }
    case 'type':
      return { ru: `Ожидается значение типа ${String(params.type)}`, en: `Expected ${String(params.type)}` };
    default:
      return INCORRECT;
  }
}
