import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Page, Panel } from '@/components/page';
import { Loaded } from '@/components/states';
import { HistoryList } from '@/entities/desk/history-list';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';

const TEXTS = {
  title: { ru: 'Журнал', en: 'Staff log' },
  lead: { ru: 'Кто из сотрудников что сделал и когда.', en: 'What each member of staff did, and when.' },
  newer: { ru: 'Новее', en: 'Newer' },
  older: { ru: 'Раньше', en: 'Older' },
} satisfies Texts;

export function LogPage(): ReactNode {
  const t = useT();
  const [turned, setTurned] = useState<number[]>([]);
  const reply = useApi('GET /desk/log', { before: turned.at(-1) }, { live: ['booking', 'rooms'] });
  return (
    <Page title={t(TEXTS.title)} lead={t(TEXTS.lead)} narrow>
      <Loaded reply={reply}>
        {({ lines, more }) => (
          <Panel>
            <HistoryList lines={lines} linked />
            {(more || turned.length > 0) && (
              <Group justify="space-between">
                <Button variant="default" disabled={turned.length === 0} onClick={() => setTurned(turned.slice(0, -1))}>
                  {t(TEXTS.newer)}
                </Button>
                <Button
                  variant="default"
                  disabled={!more}
                  onClick={() => setTurned([...turned, Math.min(...lines.map(({ id }) => id))])}
                >
                  {t(TEXTS.older)}
                </Button>
              </Group>
            )}
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
