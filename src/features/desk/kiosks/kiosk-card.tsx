import { Badge, Button, Menu, Text } from '@mantine/core';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { Kiosk } from '@contract/api/kiosks';
import { STANDARD_NOTICE } from '@contract/kiosk-care';
import { Panel } from '@/components/page';
import { Row, Rows } from '@/components/rows';
import { useFormat } from '@/i18n/format';
import { type Texts, useLanguage, useT } from '@/i18n/translate';
import { CommandList } from './command-list';
import { ACTIONS, type KioskAction, KioskDialog } from './kiosk-dialogs';
import styles from './kiosks.module.css';

const TEXTS = {
  free: { ru: 'Свободен', en: 'Free' },
  in_use: { ru: 'Занят гостем', en: 'In use' },
  paying: { ru: 'Гость оплачивает', en: 'A guest is paying' },
  closed: { ru: 'Приостановлен', en: 'Out of service' },
  silent: { ru: 'Не отвечает', en: 'Not responding' },
  silentHint: { ru: 'Проверьте питание и сеть киоска.', en: 'Check the kiosk’s power and network.' },
  lastSeen: { ru: 'Был на связи', en: 'Last seen' },
  version: { ru: 'Версия', en: 'Version' },
  notice: { ru: 'Гости видят сообщение', en: 'Guests see this message' },
  tooOld: {
    ru: 'Приложение на этом киоске не поддерживает перезапуск, приостановку, смену PIN и журнал со стойки. Обновите его.',
    en: 'This kiosk’s app does not support a restart, going out of service, a new PIN or its log from the desk. Update it.',
  },
  resetting: { ru: 'Ждёт сброса', en: 'Reset pending' },
  more: { ru: 'Ещё', en: 'More' },
} satisfies Texts;

const COLORS = { free: 'green', in_use: 'brand', paying: 'brand', closed: 'gray', silent: 'red' };

function conditionOf({ state, out_of_service, is_paying }: Kiosk): keyof typeof COLORS {
  if (state === 'silent') return state;
  return out_of_service ? 'closed' : is_paying ? 'paying' : state;
}

export function KioskCard({ kiosk }: { kiosk: Kiosk }): ReactNode {
  const [t, format, language] = [useT(), useFormat(), useLanguage()];
  const { name, takes_commands, out_of_service, is_resetting } = kiosk;
  const condition = conditionOf(kiosk);
  const [action, setAction] = useState<KioskAction | null>(null);
  const more = useRef<HTMLButtonElement>(null);

  function item(chosen: KioskAction, isPossible = true): ReactNode {
    function choose(): void {
      // The dialog returns the focus to where it was, and the menu will be gone by then.
      more.current?.focus();
      setAction(chosen);
    }
    return (
      <Menu.Item color={chosen === 'revoke' ? 'red' : undefined} disabled={!isPossible} onClick={choose}>
        {t(ACTIONS[chosen])}
      </Menu.Item>
    );
  }

  return (
    <Panel title={name} actions={<Badge color={COLORS[condition]}>{t(TEXTS[condition])}</Badge>}>
      <Rows>
        <Row label={t(TEXTS.lastSeen)} hint={condition === 'silent' && t(TEXTS.silentHint)}>
          {format.instant(kiosk.last_seen_at)}
        </Row>
        <Row label={t(TEXTS.version)}>{kiosk.version}</Row>
      </Rows>
      {!takes_commands && <Text c="dimmed">{t(TEXTS.tooOld)}</Text>}
      {out_of_service && (
        <p className={styles.notice}>
          <small>{t(TEXTS.notice)}</small>
          {out_of_service[language] ?? STANDARD_NOTICE[language]}
        </p>
      )}
      <div className={styles.buttons}>
        {out_of_service ? (
          <Button onClick={() => setAction('open')}>{t(ACTIONS.open)}</Button>
        ) : (
          <Button variant="default" disabled={is_resetting} onClick={() => setAction('reset')}>
            {t(is_resetting ? TEXTS.resetting : ACTIONS.reset)}
          </Button>
        )}
        <Button variant="default" disabled={!takes_commands} onClick={() => setAction('restart')}>
          {t(ACTIONS.restart)}
        </Button>
        <Menu position="bottom-end" returnFocus={action === null} withInitialFocusPlaceholder={false}>
          <Menu.Target>
            <Button ref={more} variant="subtle" color="gray" px="sm" rightSection={<ChevronDown />}>
              {t(TEXTS.more)}
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {item(out_of_service ? 'reword' : 'close', takes_commands)}
            {item('pin', takes_commands)}
            {item('log', takes_commands || kiosk.log_received_at !== null)}
            <Menu.Divider />
            {item('rename')}
            {item('replace')}
            {item('revoke')}
          </Menu.Dropdown>
        </Menu>
      </div>
      <CommandList kiosk={kiosk} />
      {action && <KioskDialog action={action} kiosk={kiosk} onClose={() => setAction(null)} />}
    </Panel>
  );
}
