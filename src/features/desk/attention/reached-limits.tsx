import { Anchor, Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { LimitName, ReachedLimit } from '@contract/api/limits';
import { may } from '@contract/permissions';
import { Panel } from '@/components/page';
import styles from '@/entities/desk/lists.module.css';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { bookingPath } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { refresh } from '@/lib/use-api';
import { useUser } from '@/lib/user';

const TEXTS = {
  title: { ru: 'Сработали лимиты', en: 'Limits that turned guests away' },
  settings: { ru: 'Настроить лимиты', en: 'Set the limits' },
  last: { ru: 'Последний отказ: {when}', en: 'Last refusal: {when}' },
  booking: { ru: '№ {number}', en: 'No. {number}' },
  seen: { ru: 'Понятно', en: 'Got it' },
} satisfies Texts;

export function ReachedLimits({ limits }: { limits: ReachedLimit[] }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const dismiss = useAction(async (name: LimitName) => {
    await api('POST /desk/attention/limit-seen', { name });
    await refresh('GET /desk/attention');
  });
  const settings = may(useUser(), 'settings') && (
    <Button variant="subtle" component={Link} to="/desk/settings/limits">
      {t(TEXTS.settings)}
    </Button>
  );
  return (
    <Panel title={t(TEXTS.title)} actions={settings}>
      <ul className={styles.list}>
        {limits.map(({ name, message, bookings, at }) => (
          <Group key={name} component="li" py="sm">
            <span className={styles.what} style={{ flexBasis: '18rem' }}>
              <span>{message}</span>
              {bookings.length > 0 && (
                <Group component="span" gap="md" py={4}>
                  {bookings.map((number) => (
                    <Anchor key={number} component={Link} to={bookingPath(number)}>
                      {t(TEXTS.booking, { number })}
                    </Anchor>
                  ))}
                </Group>
              )}
              <small>{t(TEXTS.last, { when: format.instant(at) })}</small>
            </span>
            <Button variant="light" onClick={() => dismiss.run(name)}>
              {t(TEXTS.seen)}
            </Button>
          </Group>
        ))}
      </ul>
    </Panel>
  );
}
