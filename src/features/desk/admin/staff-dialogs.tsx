import { type ReactNode, useState } from 'react';
import checkNew from 'virtual:form/newStaff';
import checkDetails from 'virtual:form/staffDetails';
import checkPassword from 'virtual:form/staffPassword';
import type { FormValues } from '@contract/api';
import type { StaffMember } from '@contract/api/admin';
import { PASSWORD_LENGTHS, randomPassword, STAFF_ROLES } from '@contract/logins';
import { ChoiceField, TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { ROLE_NAMES } from '@/entities/account/role-items';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { notices } from '@/lib/notices';
import { refresh } from '@/lib/use-api';

const TEXTS = {
  add: { ru: 'Новый сотрудник', en: 'New member of staff' },
  doAdd: { ru: 'Добавить', en: 'Add' },
  name: { ru: 'Имя', en: 'Name' },
  nameHint: { ru: 'Его увидят коллеги в журнале', en: 'Colleagues see it in the log' },
  login: { ru: 'Логин', en: 'Login' },
  role: { ru: 'Роль', en: 'Role' },
  reception: { ru: 'Брони, гости, оплата и заказы', en: 'Bookings, guests, payments and orders' },
  admin: { ru: 'То же, а ещё настройки и сотрудники', en: 'The same, and the settings and staff' },
  housekeeping: { ru: 'Только уборка, без имён и денег', en: 'Only cleaning, with no names or money' },
  password: { ru: 'Пароль', en: 'Password' },
  passwordHint: {
    ru: 'Запишите его сейчас: потом его не покажут. Можно ввести свой, от {min} знаков',
    en: 'Write it down now: it is not shown again. Or type your own, of at least {min} characters',
  },
  newPassword: { ru: 'Новый пароль: {name}', en: 'New password for {name}' },
  passwordSet: { ru: 'Пароль изменён', en: 'Password changed' },
} satisfies Texts;

interface DialogProps {
  member: StaffMember;
  onClose: () => void;
}

const readAgain = (): Promise<void> => refresh('GET /desk/staff');

function NameAndRole(): ReactNode {
  const t = useT();
  const options = STAFF_ROLES.map((value) => ({ value, label: t(ROLE_NAMES[value]), hint: t(TEXTS[value]) }));
  return (
    <>
      <TextField name="name" label={t(TEXTS.name)} description={t(TEXTS.nameHint)} autoComplete="off" data-autofocus />
      <ChoiceField name="role" label={t(TEXTS.role)} options={options} />
    </>
  );
}

/** In plain sight, since the admin has to pass it on. */
function PasswordField(): ReactNode {
  const t = useT();
  return (
    <TextField
      name="password"
      label={t(TEXTS.password)}
      description={t(TEXTS.passwordHint, PASSWORD_LENGTHS)}
      autoComplete="off"
      autoCapitalize="none"
    />
  );
}

export function AddDialog({ onClose }: Pick<DialogProps, 'onClose'>): ReactNode {
  const t = useT();
  const [password] = useState(randomPassword);
  return (
    <FormDialog<FormValues<'newStaff'>>
      title={t(TEXTS.add)}
      size="44rem"
      submitLabel={t(TEXTS.doAdd)}
      check={checkNew}
      initialValues={{ role: 'reception', password }}
      onSubmit={(values) => api('POST /desk/staff/add', values).finally(readAgain)}
      onClose={onClose}
    >
      <NameAndRole />
      <TextField
        name="login"
        kind="code"
        label={t(TEXTS.login)}
        placeholder="anna"
        autoComplete="off"
        autoCapitalize="none"
      />
      <PasswordField />
    </FormDialog>
  );
}

export function DetailsDialog({ member: { login, name, role }, onClose }: DialogProps): ReactNode {
  const t = useT();
  return (
    <FormDialog<FormValues<'staffDetails'>>
      title={login}
      size="44rem"
      submitLabel={t(COMMON.save)}
      check={checkDetails}
      initialValues={{ login, name, role }}
      onSubmit={(values) => api('POST /desk/staff/change', values).then(readAgain)}
      onClose={onClose}
    >
      <NameAndRole />
    </FormDialog>
  );
}

export function PasswordDialog({ member: { login, name }, onClose }: DialogProps): ReactNode {
  const t = useT();
  const [password] = useState(randomPassword);
  return (
    <FormDialog<FormValues<'staffPassword'>>
      title={t(TEXTS.newPassword, { name })}
      submitLabel={t(COMMON.save)}
      check={checkPassword}
      initialValues={{ login, password }}
      onSubmit={(values) => api('POST /desk/staff/password', values).then(() => notices.success(t(TEXTS.passwordSet)))}
      onClose={onClose}
    >
      <PasswordField />
    </FormDialog>
  );
}
