import { Button, Group } from '@mantine/core';
import { CloudOff, KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import checkBox from 'virtual:form/keyBox';
import type { FormValues } from '@contract/api';
import type { CodedDoors, DoorLock } from '@contract/api/keys';
import { Callout } from '@/components/callout';
import { TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { Page, Panel } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { rereadKeys } from '@/entities/desk/key-troubles';
import styles from '@/entities/desk/lists.module.css';
import { ShowCodeButton } from '@/entities/desk/show-code-button';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { commit } from '@/lib/commit';
import { bookingPath } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { useApi } from '@/lib/use-api';

const TEXTS = {
  title: { ru: 'Замки', en: 'Door codes' },
  lead: {
    ru: 'Код выдаётся при заселении и действует до выезда. Показать, отправить или заменить его можно в брони.',
    en: 'A code is issued at check-in and works until check-out. Show, send or replace it from the booking.',
  },
  none: { ru: 'Дверей с кодами пока нет', en: 'No doors have codes yet' },
  noneHint: { ru: 'Перечислите номера комнат в настройках.', en: 'List the rooms’ door numbers in Settings.' },
  boxes: { ru: 'Ключницы', en: 'Key boxes' },
  locks: { ru: 'Двери с замками', en: 'Doors with locks' },
  others: { ru: 'Замки без двери', en: 'Locks without a door' },
  othersHint: {
    ru: 'Чтобы замок выдавал коды гостям, назовите его в TTLock номером комнаты.',
    en: 'For a lock to give guests codes, name it after its room in TTLock.',
  },
  unlisted: { ru: 'Список замков недоступен', en: 'The locks could not be listed' },
  unknown: { ru: 'Нет данных о замке', en: 'No information about the lock' },
  noLock: { ru: 'Замок не найден', en: 'No lock was found' },
  noLockHint: { ru: 'Назовите замок в TTLock номером этой комнаты', en: 'Name its lock after this room in TTLock' },
  lock: { ru: 'Замок «{name}»', en: 'Lock “{name}”' },
  gateway: { ru: 'Со шлюзом', en: 'With a gateway' },
  noGateway: { ru: 'Без шлюза: код нельзя отозвать', en: 'No gateway: a code cannot be revoked' },
  battery: { ru: 'заряд {percent}%', en: 'battery {percent}%' },
  hasCode: { ru: 'Код записан', en: 'The code is entered' },
  noCode: { ru: 'Код не записан', en: 'No code is entered' },
  pending: { ru: 'Код готовится', en: 'Code on its way' },
  ready: { ru: 'Код у гостя', en: 'Code issued' },
  failed: { ru: 'Гость без кода', en: 'Guest has no code' },
  enter: { ru: 'Записать код', en: 'Enter the code' },
  boxOf: { ru: 'Ключница номера {door}', en: 'Key box for room {door}' },
  code: { ru: 'Код ключницы', en: 'The key box’s code' },
  codeHint: {
    ru: 'От 3 до 10 цифр. Сначала выставьте его на ключнице: гость, который живёт в номере, получит его сразу.',
    en: '3 to 10 digits. Set it on the box first: a guest who is in the room is sent it at once.',
  },
} satisfies Texts;

const LOW_BATTERY = 20;

type CodedDoor = CodedDoors['doors'][number];

function LockFacts({ lock: { name, has_gateway, battery } }: { lock: DoorLock }): ReactNode {
  const t = useT();
  const facts = [
    t(has_gateway ? TEXTS.gateway : TEXTS.noGateway),
    battery !== null && t(TEXTS.battery, { percent: battery }),
  ];
  return (
    <>
      <strong>{t(TEXTS.lock, { name })}</strong>
      <small data-tone={battery !== null && battery <= LOW_BATTERY ? 'bad' : undefined}>
        {facts.filter(Boolean).join(' · ')}
      </small>
    </>
  );
}

function DoorRow({ row, actions, children }: { row: CodedDoor; actions?: ReactNode; children: ReactNode }): ReactNode {
  const t = useT();
  const { door, state, number_booking } = row;
  return (
    <Group component="li" py="sm">
      <span className={styles.door} data-has-door={state !== 'ordinary' || undefined}>
        {door}
      </span>
      <span className={styles.what} style={{ flexBasis: actions ? '12rem' : '6rem' }}>
        {children}
      </span>
      <Group gap="xs">
        {state !== 'ordinary' && number_booking !== null && (
          <Button
            variant="subtle"
            size="sm"
            color={state === 'failed' ? 'red' : undefined}
            component={Link}
            to={bookingPath(number_booking)}
          >
            {t(TEXTS[state])}
          </Button>
        )}
        {actions}
      </Group>
    </Group>
  );
}

function KeyBoxes({ boxes }: { boxes: CodedDoor[] }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const [query, setQuery] = useSearchParams();
  const edited = boxes.find(({ door }) => door === query.get('box'))?.door;
  const actionsFor = ({ door, box_changed_at }: CodedDoor): ReactNode => (
    <>
      {box_changed_at !== null && <ShowCodeButton door={door} read={() => api('POST /desk/keys/box/show', { door })} />}
      <Button
        variant="light"
        size="sm"
        onClick={() => setQuery({ box: door }, { replace: true, preventScrollReset: true })}
      >
        {t(TEXTS.enter)}
      </Button>
    </>
  );
  return (
    <Panel title={t(TEXTS.boxes)}>
      <ul className={styles.list}>
        {boxes.map((box) => (
          <DoorRow key={box.door} row={box} actions={actionsFor(box)}>
            {box.box_changed_at === null ? (
              <strong data-tone="bad">{t(TEXTS.noCode)}</strong>
            ) : (
              <>
                <strong>{t(TEXTS.hasCode)}</strong>
                <small>{format.instant(box.box_changed_at)}</small>
              </>
            )}
          </DoorRow>
        ))}
      </ul>
      {edited !== undefined && (
        <FormDialog<FormValues<'keyBox'>>
          title={t(TEXTS.boxOf, { door: edited })}
          size="28rem"
          submitLabel={t(COMMON.save)}
          check={checkBox}
          onSubmit={({ code }) =>
            commit('POST /desk/keys/box', { door: edited, code }, { about: 'entry' }).then(rereadKeys)
          }
          onClose={() => setQuery({}, { replace: true, preventScrollReset: true })}
        >
          <TextField
            name="code"
            label={t(TEXTS.code)}
            description={t(TEXTS.codeHint)}
            inputMode="numeric"
            autoComplete="off"
            data-autofocus
          />
        </FormDialog>
      )}
    </Panel>
  );
}

function Locks({ doors, problem, other_locks }: CodedDoors): ReactNode {
  const t = useT();
  const retry = useAction(rereadKeys);
  const missing = problem ? (
    t(TEXTS.unknown)
  ) : (
    <>
      <strong data-tone="bad">{t(TEXTS.noLock)}</strong>
      <small>{t(TEXTS.noLockHint)}</small>
    </>
  );
  return (
    <>
      {problem && (
        <Callout
          icon={CloudOff}
          title={t(TEXTS.unlisted)}
          actions={
            <Button variant="default" loading={retry.isBusy} onClick={() => retry.run()}>
              {t(COMMON.retry)}
            </Button>
          }
        >
          {problem}
        </Callout>
      )}
      {doors.length > 0 && (
        <Panel title={t(TEXTS.locks)}>
          <ul className={styles.list}>
            {doors.map((row) => (
              <DoorRow key={row.door} row={row}>
                {row.lock ? <LockFacts lock={row.lock} /> : missing}
              </DoorRow>
            ))}
          </ul>
        </Panel>
      )}
      {other_locks.length > 0 && (
        <Panel title={t(TEXTS.others)}>
          <p>{t(TEXTS.othersHint)}</p>
          <ul className={styles.list}>
            {other_locks.map((lock) => (
              <Group key={lock.id} component="li" py="sm">
                <span className={styles.what}>
                  <LockFacts lock={lock} />
                </span>
                <small>ID {lock.id}</small>
              </Group>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}

export function KeysPage(): ReactNode {
  const t = useT();
  // Each read is a call to the locks' provider, which counts them, so announcements do not cause one.
  const reply = useApi('GET /desk/keys');
  return (
    <Page title={t(TEXTS.title)} lead={t(TEXTS.lead)}>
      <Loaded reply={reply}>
        {({ doors, ...rest }) => (
          <>
            {doors.length === 0 && <Empty icon={KeyRound} title={t(TEXTS.none)} hint={t(TEXTS.noneHint)} />}
            {doors.some(({ is_box }) => is_box) && <KeyBoxes boxes={doors.filter(({ is_box }) => is_box)} />}
            <Locks {...rest} doors={doors.filter(({ is_box }) => !is_box)} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
