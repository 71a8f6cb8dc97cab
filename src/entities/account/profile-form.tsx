import type { ValidateFunction } from 'ajv';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import check from 'virtual:form/profile';
import type { FormValues } from '@contract/api';
import type { UserInfo } from '@contract/api/profile';
import type { Text } from '@contract/language';
import { TextField } from '@/components/form/fields';
import { DayField, PhoneField } from '@/components/form/read-fields';
import type { TextBoxProps } from '@/components/form/text-box';
import { AgreementField } from '@/entities/legal/agreement-field';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { refresh } from '@/lib/use-api';
import styles from './profile-form.module.css';

const TEXTS = {
  fathername: { ru: 'Отчество, если есть', en: 'Patronymic (optional)' },
  birthday: { ru: 'Дата рождения, по желанию', en: 'Date of birth (optional)' },

  marketing: { ru: 'Хочу получать новости и предложения отеля', en: 'Send me the hotel’s news and offers' },
  invalid: { ru: 'Ошибка отправки формы', en: 'The form could not be sent' },
} satisfies Texts;

type Values = FormValues<'profile'>;

/** The props of a form that holds `ProfileFields`. `suggested` fills in what the profile lacks. */
export function profileForm(
  user: UserInfo,
  suggested?: Partial<Pick<Values, 'name' | 'surname' | 'email'>>,
): { check: ValidateFunction; initialValues: Partial<Values>; invalidMessage: Text } {
  const initialValues = {
    surname: user.surname || suggested?.surname || undefined,
    name: user.name || suggested?.name || undefined,
    email: user.email || suggested?.email || undefined,
    phone: user.phone,
    fathername: user.fathername || undefined,
    birthday: user.birthday ?? undefined,
    marketing: user.marketing,
  };
  return { check, initialValues, invalidMessage: TEXTS.invalid };
}

export async function saveProfile(values: Values): Promise<void> {
  await api('PUT /user/updateuser', { fathername: null, birthday: null, ...values });
  await refresh('GET /user/info', 'GET /user/trips');
}

const lockOf = (stored: string): Pick<TextBoxProps, 'readOnly' | 'rightSection'> =>
  stored ? { readOnly: true, rightSection: <Lock /> } : {};

/** `brief` asks only for what an account must have. */
export function ProfileFields({ user, brief = false }: { user: UserInfo; brief?: boolean }): ReactNode {
  const t = useT();
  return (
    <div>
      <div className={styles.fields} data-brief={brief || undefined}>
        <TextField name="name" kind="name" label={t(COMMON.name)} autoComplete="given-name" {...lockOf(user.name)} />
        <TextField
          name="surname"
          kind="name"
          label={t(COMMON.surname)}
          autoComplete="family-name"
          {...lockOf(user.surname)}
        />
        <TextField name="email" kind="email" label={t(COMMON.email)} autoComplete="email" {...lockOf(user.email)} />
        {!brief && (
          <>
            <PhoneField name="phone" label={t(COMMON.phone)} {...lockOf(user.phone)} />
            <TextField name="fathername" kind="name" label={t(TEXTS.fathername)} autoComplete="additional-name" />
            <DayField name="birthday" lies="birthday" label={t(TEXTS.birthday)} />
          </>
        )}
      </div>
      <AgreementField name="marketing" label={t(TEXTS.marketing)} document="marketing" />
    </div>
  );
}
