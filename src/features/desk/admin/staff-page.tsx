import styles from './admin.module.css';
import { Button } from '@mantine/core';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { StaffMember } from '@contract/api/admin';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Page, Panel } from '@/components/page';
import { Loaded } from '@/components/states';
import { ROLE_NAMES } from '@/entities/account/role-items';
import { Sheet } from '@/entities/settings/sheet';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useAction } from '@/lib/use-action';
import { refresh, useApi } from '@/lib/use-api';
import { AddDialog, DetailsDialog, PasswordDialog } from './staff-dialogs';

const TEXTS = {
  title: { ru: 'Сотрудники', en: 'Staff' },
  lead: {
    ru: 'Дайте каждому свой логин: тогда в журнале видно, кто что сделал.',
    en: 'Give each a login of their own, so that the log shows who did what.',
  },
  add: { ru: 'Добавить сотрудника', en: 'Add a member of staff' },
  me: { ru: 'это вы', en: 'you' },
  disabled: { ru: 'доступ закрыт', en: 'access disabled' },
  change: { ru: 'Изменить', en: 'Change' },
  password: { ru: 'Новый пароль', en: 'New password' },
  disable: { ru: 'Закрыть доступ', en: 'Disable access' },
  enable: { ru: 'Открыть доступ', en: 'Restore access' },
  disableTitle: { ru: 'Закрыть доступ: {name}?', en: 'Disable access for {name}?' },
  disableHint: {
    ru: 'Сотрудник сразу выйдет на всех устройствах. Его записи в журнале останутся, а доступ можно открыть снова.',
    en: 'They are signed out everywhere at once. Their log entries are kept, and access can be restored.',
  },
} satisfies Texts;

function Member({ member }: { member: StaffMember }): ReactNode {
  const t = useT();
  const { login, name, role, is_disabled, is_me } = member;
  const [dialog, setDialog] = useState<'details' | 'password' | 'disable' | null>(null);
  const close = (): void => setDialog(null);
  const setAccess = (isDisabled: boolean): Promise<void> =>
    api('POST /desk/staff/access', { login, is_disabled: isDisabled }).then(() => refresh('GET /desk/staff'));
  const enable = useAction(() => setAccess(false));
  const facts = [login, t(ROLE_NAMES[role]), is_me && t(TEXTS.me), is_disabled && t(TEXTS.disabled)];

  return (
    <li data-disabled={is_disabled || undefined}>
      <p>
        <strong>{name}</strong> {facts.filter(Boolean).join(' · ')}
      </p>
      {is_disabled ? (
        <Button variant="default" loading={enable.isBusy} onClick={() => enable.run()}>
          {t(TEXTS.enable)}
        </Button>
      ) : (
        <>
          <Button variant="default" onClick={() => setDialog('details')}>
            {t(TEXTS.change)}
          </Button>
          <Button variant="default" onClick={() => setDialog('password')}>
            {t(TEXTS.password)}
          </Button>
          <Button variant="subtle" color="red" px="sm" onClick={() => setDialog('disable')}>
            {t(TEXTS.disable)}
          </Button>
        </>
      )}
      {dialog === 'details' && <DetailsDialog member={member} onClose={close} />}
      {dialog === 'password' && <PasswordDialog member={member} onClose={close} />}
      <ConfirmDialog
        opened={dialog === 'disable'}
        danger
        title={t(TEXTS.disableTitle, { name })}
        confirmLabel={t(TEXTS.disable)}
        onConfirm={() => setAccess(true)}
        onClose={close}
      >
        <p>{t(TEXTS.disableHint)}</p>
      </ConfirmDialog>
    </li>
  );
}

export function StaffPage(): ReactNode {
  const t = useT();
  const reply = useApi('GET /desk/staff');
  const [isAdding, setAdding] = useState(false);
  const actions = (
    <Button leftSection={<Plus />} onClick={() => setAdding(true)}>
      {t(TEXTS.add)}
    </Button>
  );
  return (
    <Sheet>
      <Page title={t(TEXTS.title)} lead={t(TEXTS.lead)} actions={actions}>
        <Loaded reply={reply}>
          {(staff) => (
            <Panel>
              <ul className={styles.staff}>
                {staff
                  .toSorted((a, b) => Number(a.is_disabled) - Number(b.is_disabled))
                  .map((member) => (
                    <Member key={member.login} member={member} />
                  ))}
              </ul>
            </Panel>
          )}
        </Loaded>
        {isAdding && <AddDialog onClose={() => setAdding(false)} />}
      </Page>
    </Sheet>
  );
}
