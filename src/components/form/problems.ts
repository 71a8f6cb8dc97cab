import type { FieldRenderProps } from 'react-final-form';
import type { Text } from '@contract/language';
import { useT } from '@/i18n/translate';

/** final-form reads an object as a group of fields, so a problem travels as one string that holds both languages. */
export const encodeProblem = (problem: Text): string => JSON.stringify(problem);

/** What to show under a field: nothing until the guest has left it or tried to submit. */
export function useProblem(meta: FieldRenderProps['meta']): string | undefined {
  const t = useT();
  const problem: unknown = meta.error ?? (meta.dirtySinceLastSubmit ? undefined : meta.submitError);
  return meta.touched && typeof problem === 'string' ? t(JSON.parse(problem) as Text) : undefined;
}
