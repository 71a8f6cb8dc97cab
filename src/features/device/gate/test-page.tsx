import { Button, Group, Modal } from '@mantine/core';
import { Check, CircleCheck, Crosshair, type LucideIcon, Pointer, ScanLine, Server, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import useSWR from 'swr';
import { SECOND_MS, wallClock } from '@contract/dates';
import type { Text } from '@contract/language';
import { looksLikeMrz, readMrz } from '@contract/mrz';
import { type Texts, useT } from '@/i18n/translate';
import { LAYERS } from '@/lib/layers';
import { letterTokenIn } from '@/lib/letter-token';
import type { InstalledApp } from '@/lib/platform/installed-app';
import { useScanner } from '@/lib/use-scanner';
import kiosk from './kiosk.module.css';
import { describeProblem } from './setup-problems';
import styles from './test-page.module.css';

const TEXTS = {
  title: { ru: 'Проверка киоска', en: 'Test this kiosk' },
  done: { ru: 'Готово', en: 'Done' },
  server: { ru: 'Сервер', en: 'Server' },
  asking: { ru: 'Проверяем связь…', en: 'Checking the connection…' },
  answers: { ru: '{address} отвечает за {ms} мс', en: '{address} answers in {ms} ms' },
  unknown: {
    ru: 'Сервер отвечает, но не узнаёт этот киоск. Откройте «Настройки» в меню сотрудника',
    en: 'The server answers, but does not know this kiosk. Open Settings in the staff menu',
  },
  screen: { ru: 'Сенсорный экран', en: 'Touchscreen' },
  target: { ru: 'Мишень {number}', en: 'Target {number}' },
  touch: {
    ru: 'Коснитесь каждой мишени по краям экрана: {count} из {all}',
    en: 'Touch each target around the screen: {count} of {all}',
  },
  touched: { ru: 'Все мишени откликнулись на касание', en: 'Every target responded to touch' },
  clicked: {
    ru: 'Мишени нажаты мышью. Если это был палец, экран выдаёт себя за мышь и страницы не будут листаться: проверьте его драйвер',
    en: 'The targets were pressed by a mouse. If that was a finger, the screen is acting as a mouse and pages will not scroll: check its driver',
  },
  scanner: { ru: 'Сканер', en: 'Scanner' },
  scan: {
    ru: 'Поднесите QR-код из письма или паспорт. Считанное не показывается и не сохраняется',
    en: 'Hold up the QR code from an email, or a passport. What is read is neither shown nor kept',
  },
  letter: { ru: 'Прочитан код из письма гостю', en: 'Read the code from a guest’s email' },
  document: { ru: 'Прочитан документ, контрольные цифры сошлись', en: 'Read a document, and its check digits agree' },
  misread: {
    ru: 'Документ прочитан с ошибкой или не подходит для заселения. Проверьте, что в сканере выбрана раскладка US',
    en: 'The document was misread, or cannot be used for check-in. Check that the scanner is set to the US keyboard',
  },
  other: {
    ru: 'Сканер работает, но это не код из письма и не паспорт',
    en: 'The scanner works, but that was neither the code from an email nor a passport',
  },
  scanned: { ru: '{verdict}. Считываний: {count}', en: '{verdict}. Scans: {count}' },
} satisfies Texts;

const TARGETS = [1, 2, 3, 4, 5, 6, 7, 8];
const ASK_EVERY_MS = 3 * SECOND_MS;

type State = 'waiting' | 'passed' | 'failed';

interface ResultProps {
  icon: LucideIcon;
  title: Text;
  state: State;
  children: ReactNode;
}

function Result({ icon, title, state, children }: ResultProps): ReactNode {
  const t = useT();
  const Icon = { waiting: icon, passed: CircleCheck, failed: TriangleAlert }[state];
  return (
    <section className={styles.result} aria-label={t(title)} data-state={state}>
      <Icon />
      <output>
        <strong>{t(title)}</strong>
        {children}
      </output>
    </section>
  );
}

function ServerTest({ app: { bridge, boot } }: { app: InstalledApp }): ReactNode {
  const t = useT();
  const { data } = useSWR('machine:test-server', () => bridge.ask('machine:test-server', null), {
    refreshInterval: ASK_EVERY_MS,
    refreshWhenOffline: true,
  });
  function describe(): [State, string] {
    if (!data) return ['waiting', t(TEXTS.asking)];
    if ('problem' in data) return ['failed', t(describeProblem(data.problem, boot.serverUrl))];
    if (data.isUnknown) return ['failed', t(TEXTS.unknown)];
    return ['passed', t(TEXTS.answers, { address: boot.serverUrl, ms: data.ms })];
  }
  const [state, words] = describe();
  return (
    <Result icon={Server} title={TEXTS.server} state={state}>
      {words}
    </Result>
  );
}

type Verdict = 'letter' | 'document' | 'misread' | 'other';

function verdictOn(scanned: string): Verdict {
  if (letterTokenIn(scanned)) return 'letter';
  if (!looksLikeMrz(scanned)) return 'other';
  return readMrz(scanned, wallClock(Date.now(), 'UTC').day).problem ? 'misread' : 'document';
}

/** Only the kind of a scan is remembered, and the screens under this page do not hear it. */
function ScannerTest(): ReactNode {
  const t = useT();
  const [verdicts, setVerdicts] = useState<Verdict[]>([]);
  useScanner((scanned) => setVerdicts([...verdicts, verdictOn(scanned)]), { isExclusive: true });
  const last = verdicts.at(-1);
  return (
    <Result icon={ScanLine} title={TEXTS.scanner} state={!last ? 'waiting' : last === 'misread' ? 'failed' : 'passed'}>
      {last ? t(TEXTS.scanned, { verdict: t(TEXTS[last]), count: verdicts.length }) : t(TEXTS.scan)}
    </Result>
  );
}

/** Tests the server, the touchscreen and the scanner. */
export function TestPage({ app, onDone }: { app: InstalledApp; onDone: () => void }): ReactNode {
  const t = useT();
  const [pressedBy, setPressedBy] = useState<Record<number, string>>({});
  const pointers = Object.values(pressedBy);
  const touch = pointers.length < TARGETS.length ? 'touch' : pointers.includes('mouse') ? 'clicked' : 'touched';
  const state = ({ touch: 'waiting', clicked: 'failed', touched: 'passed' } as const)[touch];

  return (
    <Modal.Root opened fullScreen zIndex={LAYERS.staff} onClose={onDone}>
      <Modal.Content classNames={{ content: kiosk.cover, inner: kiosk.coverFrame }}>
        <div className={styles.page}>
          <div className={styles.results} tabIndex={-1} data-autofocus>
            <Modal.Title className={styles.title}>{t(TEXTS.title)}</Modal.Title>
            <ServerTest app={app} />
            <Result icon={Pointer} title={TEXTS.screen} state={state}>
              {t(TEXTS[touch], { count: pointers.length, all: TARGETS.length })}
            </Result>
            <ScannerTest />
            <Group justify="flex-end">
              <Button size="lg" onClick={onDone}>
                {t(TEXTS.done)}
              </Button>
            </Group>
          </div>
          {TARGETS.map((number) => (
            <button
              key={number}
              type="button"
              className={styles.target}
              aria-label={t(TEXTS.target, { number })}
              aria-pressed={number in pressedBy}
              data-repeatable
              onPointerDown={({ pointerType }) => setPressedBy((before) => ({ ...before, [number]: pointerType }))}
            >
              {number in pressedBy ? <Check /> : <Crosshair />}
            </button>
          ))}
        </div>
      </Modal.Content>
    </Modal.Root>
  );
}
