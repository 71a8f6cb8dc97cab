import { Button, Modal, Stack, Text } from '@mantine/core';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Kiosk } from '@contract/api/kiosks';
import { isUnderWay } from '@contract/kiosk-care';
import { DialogActions } from '@/components/dialog-actions';
import { Empty, Loaded } from '@/components/states';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useAction } from '@/lib/use-action';
import { refresh, useApi } from '@/lib/use-api';
import { useReturnFocus } from '@/lib/use-return-focus';
import { CommandLine } from './command-list';
import styles from './kiosks.module.css';

const TEXTS = {
  title: { ru: 'Журнал киоска «{name}»', en: 'Log for “{name}”' },
  none: { ru: 'Журнала пока нет', en: 'No log yet' },
  noneHint: {
    ru: 'Киоск пришлёт последние записи о своей работе. Данных гостей в них нет.',
    en: 'The kiosk will send its latest notes on its own work. They hold no guest’s details.',
  },
  received: { ru: 'Получен {time}. Новые записи сверху.', en: 'Received on {time}. The newest lines come first.' },
  fetch: { ru: 'Запросить с киоска', en: 'Fetch from the kiosk' },
} satisfies Texts;

export function LogDialog({ kiosk, onClose }: { kiosk: Kiosk; onClose: () => void }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { id, name, commands, takes_commands } = kiosk;
  const reply = useApi('GET /desk/kiosks/log', { id }, { live: 'kiosks', quiet: true });
  const ask = useAction(() => api('POST /desk/kiosks/log', { id }).then(() => refresh('GET /desk/kiosks')));
  const request = commands.find(({ kind }) => kind === 'log');
  const title = t(TEXTS.title, { name });
  useReturnFocus();
  return (
    <Modal opened title={title} size="56rem" onClose={onClose}>
      <Stack>
        {request && request.status !== 'done' && <CommandLine kioskId={id} command={request} />}
        <Loaded reply={reply}>
          {(log) =>
            log ? (
              <>
                <Text c="dimmed">{t(TEXTS.received, { time: format.instant(log.received_at) })}</Text>
                <ol className={styles.log} aria-label={title}>
                  {log.lines
                    .map(({ time, event, details }, place) => (
                      <li key={place}>
                        <time>{format.instant(time)}</time>
                        <code lang="en">
                          <b>{event}</b> {details}
                        </code>
                      </li>
                    ))
                    .reverse()}
                </ol>
              </>
            ) : (
              <Empty icon={ScrollText} title={t(TEXTS.none)} hint={t(TEXTS.noneHint)} />
            )
          }
        </Loaded>
        <DialogActions>
          <Button variant="default" onClick={onClose}>
            {t(COMMON.close)}
          </Button>
          <Button
            loading={ask.isBusy}
            disabled={!takes_commands || (request && isUnderWay(request))}
            onClick={() => ask.run()}
          >
            {t(TEXTS.fetch)}
          </Button>
        </DialogActions>
      </Stack>
    </Modal>
  );
}
