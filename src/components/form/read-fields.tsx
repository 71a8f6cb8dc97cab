import type { ReactNode } from 'react';
import { useField } from 'react-final-form';
import type { Day } from '@contract/dates';
import { EARLIEST_BIRTHDAY } from '@contract/limits';
import { normalizePhone } from '@contract/phone';
import type { DayContext } from '@contract/read-day';
import { type Texts, useLanguage, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { encodeProblem, useProblem } from './problems';
import { ReadBox } from './read-box';
import {
  dayReader,
  moneyReader,
  PERCENT_READER,
  PHONE_READER,
  POINTS_READER,
  type Reader,
  TIME_READER,
} from './readers';
import type { TextBoxProps } from './text-box';

// The form fields for an amount, a percentage, points, a date, a time and a phone.

const TEXTS = { pattern: { ru: 'дд.мм.гггг', en: 'dd.mm.yyyy' } } satisfies Texts;

export type ReadFieldProps = Omit<TextBoxProps, 'kind' | 'value' | 'onChange'> & { name: string };

interface OwnProps<Value> {
  reader: Reader<Value>;
  /** Lets a text through to the server, which has the last word on it. */
  isForServer?: (typed: string) => boolean;
}

/** The form holds the value. A text that cannot be read is held too, and stops the form with its reason. */
export function ReadField<Value>({ name, reader, isForServer, ...props }: ReadFieldProps & OwnProps<Value>): ReactNode {
  const { input, meta } = useField<Value | string>(name, {
    validate(held, _values, field) {
      if (typeof held !== 'string' || held === field?.initial || isForServer?.(held)) return undefined;
      const { problem } = reader.read(held);
      return problem && encodeProblem(problem);
    },
  });
  return (
    <ReadBox
      {...props}
      name={name}
      reader={reader}
      held={input.value}
      error={useProblem(meta)}
      onChange={(held) => input.onChange(held)}
      onBlur={() => input.onBlur()}
    />
  );
}

/** Typed in roubles, and held in kopecks. */
export function MoneyField(props: ReadFieldProps): ReactNode {
  return <ReadField reader={moneyReader(useLanguage())} rightSection="₽" data-autofocus {...props} />;
}

export function PercentField(props: ReadFieldProps): ReactNode {
  return <ReadField reader={PERCENT_READER} rightSection="%" {...props} />;
}

export function PointCountField(props: ReadFieldProps): ReactNode {
  return <ReadField reader={POINTS_READER} {...props} />;
}

export function TimeField(props: ReadFieldProps): ReactNode {
  return <ReadField reader={TIME_READER} {...props} />;
}

const couldBeStored = (typed: string): boolean => normalizePhone(typed) !== null;

/** `ofAccount` is for signing in, where a stored phone is taken even if a new one like it would not be. */
export function PhoneField({ ofAccount, ...props }: ReadFieldProps & { ofAccount?: boolean }): ReactNode {
  return <ReadField reader={PHONE_READER} isForServer={ofAccount ? couldBeStored : undefined} {...props} />;
}

export type DayLimits = Pick<DayContext, 'lies' | 'first' | 'last'>;

export function useDayReader({ lies, first, last }: DayLimits): { reader: Reader<Day>; placeholder: string } {
  const [t, language, { today }] = [useT(), useLanguage(), useHotel()];
  const limits = lies === 'birthday' || lies === 'issue' ? { first: EARLIEST_BIRTHDAY, last: today } : { first, last };
  return { reader: dayReader({ language, today, lies, ...limits }), placeholder: t(TEXTS.pattern) };
}

export function DayField({ lies, first, last, ...props }: ReadFieldProps & DayLimits): ReactNode {
  return <ReadField {...useDayReader({ lies, first, last })} {...props} />;
}
