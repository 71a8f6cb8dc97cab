import { Badge, Button, Progress, Switch } from '@mantine/core';
import { RefreshCw, TriangleAlert } from 'lucide-react';
import { type ReactNode } from 'react';
import type { Connection } from '@contract/api/link';
import { may } from '@contract/permissions';
import { Panel } from '@/components/page';
import { Problem } from '@/components/problem';
import { ProviderForm } from '@/entities/provider-keys/provider-form';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import { useAction } from '@/lib/use-action';
import { useUser } from '@/lib/user';
import { PartButton } from './link-matching';
import styles from './link.module.css';
import { readLinkNow, showLink } from './use-link';

const TEXTS = {
  property: { ru: 'Гостиница', en: 'Property' },
  propertyId: { ru: 'ID {id}', en: 'ID {id}' },
  pretend: { ru: 'Учебная', en: 'Pretend hotel' },
  exchange: { ru: 'Обмен', en: 'Access' },
  both: { ru: 'Чтение и запись', en: 'Reads and writes' },
  reads: { ru: 'Только чтение', en: 'Reads only' },
  readAt: { ru: 'Последнее чтение', en: 'Last read' },
  never: { ru: 'Ещё нет', en: 'Not yet' },
  behind: { ru: 'Изменений в очереди', en: 'Changes to read' },
  noFrontDesk: {
    ru: 'У подключения нет доступа к API WebPMS. Поэтому Foyer не видит номеров комнат и контактов, а заезды, выезды и оплаты нужно повторять в TravelLine вручную.',
    en: 'This connection has no WebPMS API. So Foyer sees no doors or contacts, and check-ins, check-outs and payments must be repeated in TravelLine by hand.',
  },
  since: { ru: 'Сбой начался {time}', en: 'The problem began on {time}' },
  again: { ru: 'Повторить сейчас', en: 'Try again now' },
  first: { ru: 'Первая загрузка броней', en: 'Loading bookings for the first time' },
  count: { ru: '{read, number} из {total, number}', en: '{read, number} of {total, number}' },
  nearest: { ru: 'Сначала загружаются ближайшие заезды.', en: 'The nearest arrivals come first.' },
  reached: { ru: 'Заезды до {day} уже в Foyer.', en: 'Arrivals before {day} are in.' },
  readOnly: { ru: 'Только читать', en: 'Read only' },
  readOnlyHint: {
    ru: 'Foyer ничего не меняет в TravelLine, а показывает, что повторить там вручную',
    en: 'Foyer changes nothing in TravelLine, and lists what to repeat there by hand',
  },
  keys: { ru: 'Ключи подключения', en: 'Connection keys' },
  part: { ru: 'Отключить', en: 'Disconnect' },
  partTitle: { ru: 'Отключить учебный TravelLine?', en: 'Disconnect the pretend TravelLine?' },
  partHint: {
    ru: 'Foyer снова будет продавать все категории сам. Полученные брони останутся и станут обычными.',
    en: 'Foyer will sell every category itself again. Bookings already received stay in Foyer.',
  },
} satisfies Texts;

const STATES = {
  down: { name: { ru: 'Сбой', en: 'Failing' }, color: 'red' },
  connecting: { name: { ru: 'Подключается', en: 'Connecting' }, color: 'gray' },
  unmatched: { name: { ru: 'Нужна настройка', en: 'Needs setting up' }, color: 'yellow' },
  loading: { name: { ru: 'Загружает брони', en: 'Reading bookings' }, color: 'yellow' },
  working: { name: { ru: 'Работает', en: 'Working' }, color: 'green' },
};

function stateOf({ problem, access, categories, progress }: Connection): keyof typeof STATES {
  if (problem) return 'down';
  if (!access) return 'connecting';
  if (categories.every(({ room_type }) => room_type === null)) return 'unmatched';
  return progress ? 'loading' : 'working';
}

export function ReadOnlySwitch({ isOn }: { isOn: boolean }): ReactNode {
  const t = useT();
  const flip = useAction(() => api('POST /desk/link/read-only', { is_read_only: !isOn }).then(showLink));
  return (
    <Switch
      label={
        <span className={styles.switch}>
          {t(TEXTS.readOnly)} <small>{t(TEXTS.readOnlyHint)}</small>
        </span>
      }
      checked={flip.isBusy ? !isOn : isOn}
      onChange={() => flip.run()}
    />
  );
}

function FirstReading({ read, total, reached }: NonNullable<Connection['progress']>): ReactNode {
  const [t, format, { today }] = [useT(), useFormat(), useHotel()];
  return (
    <div className={styles.progress}>
      <strong>{t(TEXTS.first)}</strong>
      <span>{t(TEXTS.count, { read, total })}</span>
      <Progress size="lg" value={Math.floor((100 * read) / Math.max(1, total))} aria-label={t(TEXTS.first)} />
      <p className={styles.hint}>
        {t(TEXTS.nearest)} {reached && reached > today && t(TEXTS.reached, { day: format.day(reached) })}
      </p>
    </div>
  );
}

export function LinkStatus({ connection, isReadOnly }: { connection: Connection; isReadOnly: boolean }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const maySetUp = may(useUser(), 'settings');
  const read = useAction(readLinkNow);
  const { title, access, read_at, problem, problem_since, progress, behind, is_pretend } = connection;
  const state = stateOf(connection);
  const property = [connection.property_name, t(TEXTS.propertyId, { id: connection.property_id })];
  const facts = [
    [TEXTS.property, is_pretend ? t(TEXTS.pretend) : property.filter(Boolean).join(' · ')],
    [TEXTS.exchange, access && t(access === 'read' || isReadOnly ? TEXTS.reads : TEXTS.both)],
    [TEXTS.readAt, read_at === null ? t(TEXTS.never) : format.instant(read_at)],
    [TEXTS.behind, !progress && behind],
  ] as const;
  const badge = <Badge color={STATES[state].color}>{t(STATES[state].name)}</Badge>;
  return (
    <Panel title={title} actions={badge}>
      <dl className={styles.facts}>
        {facts
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label.en}>
              <dt>{t(label)}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      {problem && (
        <div className={styles.stack}>
          <Problem>
            <p>{problem}</p>
            {problem_since !== null && <p>{t(TEXTS.since, { time: format.instant(problem_since) })}</p>}
          </Problem>
          <Button
            variant="default"
            leftSection={<RefreshCw size={18} />}
            loading={read.isBusy}
            onClick={() => read.run()}
          >
            {t(TEXTS.again)}
          </Button>
        </div>
      )}
      {[...connection.warnings, ...(access === 'read' ? [t(TEXTS.noFrontDesk)] : [])].map((warning) => (
        <p key={warning} className={styles.warning}>
          <TriangleAlert aria-hidden /> {warning}
        </p>
      ))}
      {progress && progress.total > 0 && state !== 'unmatched' && <FirstReading {...progress} />}
      {maySetUp && (
        <div className={styles.controls}>
          {access !== 'read' && <ReadOnlySwitch isOn={isReadOnly} />}
          {is_pretend ? (
            <PartButton
              categories={connection.categories}
              label={t(TEXTS.part)}
              title={t(TEXTS.partTitle)}
              hint={t(TEXTS.partHint)}
            />
          ) : (
            <fieldset>
              <legend>{t(TEXTS.keys)}</legend>
              <ProviderForm provider="travelline" onSaved={() => void showLink()} />
            </fieldset>
          )}
        </div>
      )}
    </Panel>
  );
}
