import type { ErrorObject } from 'ajv';
import { PIN_PATTERN } from './bridge';
import { type Format, formatProblems } from './formats';
import type { Language, Text } from './language';
import { formatMoney } from './money';
import { readPhone } from './phone';

const REQUIRED = formatProblems['not-blank'];
const INCORRECT: Text = { ru: 'Некорректно заполнено поле', en: 'Please check this field' };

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

/** Says what is wrong with a value, in words for a guest. The validator must be `verbose`. */
export function describeProblem({ keyword, params, parentSchema, data }: ErrorObject): Text {
  const limit = String(params.limit);
  const bound = (language: Language): string =>
    parentSchema?.description === 'Kopecks' ? formatMoney(Number(limit), language) : limit;
  switch (keyword) {
    case 'required':
    case 'const':
      return REQUIRED;
    case 'format':
      if (params.format === 'phone') return readPhone(String(data)).problem ?? formatProblems.phone;
      return formatProblems[params.format as Format] ?? INCORRECT;
    case 'pattern':
      return params.pattern === PIN_PATTERN ? { ru: 'Нужно от 4 до 8 цифр', en: 'Enter 4 to 8 digits' } : INCORRECT;
    case 'minLength':
      return limit === '1' ? REQUIRED : { ru: `Не короче ${limit} знаков`, en: `At least ${limit} characters` };
    case 'maxLength':
      return { ru: `Не длиннее ${limit} знаков`, en: `At most ${limit} characters` };
    case 'minimum':
    case 'minItems':
      return { ru: `Не меньше ${bound('ru')}`, en: `At least ${bound('en')}` };
    case 'maximum':
    case 'maxItems':
      return { ru: `Не больше ${bound('ru')}`, en: `At most ${bound('en')}` };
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
