import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { CircleCheck, ConciergeBell, House, MonitorSmartphone, Wrench } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import checkEnrolment from 'virtual:form/kioskEnrolment';
import checkServer from 'virtual:form/kioskServer';
import type { FormValues } from '@contract/api';
import type { ServerCheck, Setup, SetupProblem } from '@contract/bridge';
import { ENROLMENT_CODE_DIGITS, HEARTBEAT_MS } from '@contract/kiosks';
import type { Text as Words } from '@contract/language';
import { isLoopback } from '@contract/loopback';
import type { Mode } from '@contract/protocol';
import { Choices } from '@/components/choices';
import { DialogActions } from '@/components/dialog-actions';
import { TextField } from '@/components/form/fields';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Page, Panel } from '@/components/page';
import { Empty } from '@/components/states';
import { COMMON } from '@/i18n/common';
import { useT, type Texts } from '@/i18n/translate';
import { LAYERS } from '@/lib/layers';
import { isKiosk } from '@/lib/platform';
import type { InstalledApp } from '@/lib/platform/installed-app';
import styles from './kiosk.module.css';
import { LanguageButton } from './language-button';
import { PinDialog } from './pin-dialog';
import { assertSamePin, NewPinFields, refusalAt } from '@/components/form/pin-fields';
import { SetupKeyboard } from './setup-keyboard';
import { describeProblem } from './setup-problems';

const TEXTS = {
  title: { ru: 'Настройка Foyer', en: 'Set up Foyer' },
  lead: { ru: 'Подключим это устройство к вашему отелю.', en: 'Let’s connect this device to your hotel.' },
  address: { ru: 'Адрес сервера', en: 'Server address' },
  check: { ru: 'Проверить связь', en: 'Check the connection' },
  connected: { ru: 'Связь есть: {name}', en: 'Connected to {name}' },
  unprotected: {
    ru: 'Соединение без HTTPS: данные гостей идут по сети открыто, а обновления отключены.',
    en: 'There is no HTTPS: guests’ details cross the network unencrypted, and updates are off.',
  },
  mode: { ru: 'Для чего это устройство', en: 'What this device is for' },
  desktop: { ru: 'Личный компьютер', en: 'My own computer' },
  desktopHint: { ru: 'Мои брони и заказы в обычном окне', en: 'My bookings and orders, in an ordinary window' },
  desk: { ru: 'Стойка регистрации', en: 'Reception desk' },
  deskHint: { ru: 'Рабочее место администратора', en: 'Where staff run the day' },
  kiosk: { ru: 'Киоск в холле', en: 'Lobby kiosk' },
  kioskHint: { ru: 'Во весь экран, забывает каждого гостя', en: 'Full screen, cleared after each guest' },
  start: { ru: 'Начать работу', en: 'Start' },
  enrolTitle: { ru: 'Подключение киоска', en: 'Enrol this kiosk' },
  enrolLead: {
    ru: 'Код выдают на стойке регистрации: «Киоски» → «Добавить киоск».',
    en: 'Get a code at the desk: Kiosks → Add a kiosk.',
  },
  code: { ru: 'Код со стойки', en: 'Code from the desk' },
  pinHint: {
    ru: 'PIN открывает меню сотрудника. Чтобы вызвать его, удерживайте левый верхний угол экрана три секунды.',
    en: 'The PIN opens the staff menu. To call it up, hold the top left corner of the screen for three seconds.',
  },
  enrol: { ru: 'Подключить', en: 'Enrol' },
  server: { ru: 'Сервер: {address}', en: 'Server: {address}' },
  serverFixed: {
    ru: 'Foyer запущен с ключом --server {address} и после перезапуска вернётся к этому адресу. Измените или уберите ключ в команде запуска.',
    en: 'Foyer was started with --server {address}, and will return to that address at a restart. Change or remove the flag in the command that starts it.',
  },
  modeFixed: {
    ru: 'Foyer запущен с ключом --mode {mode} и после перезапуска вернётся в этот режим. Измените или уберите ключ в команде запуска.',
    en: 'Foyer was started with --mode {mode}, and will return to that mode at a restart. Change or remove the flag in the command that starts it.',
  },
  addressFromFlag: {
    ru: 'Адрес задан ключом --server в команде запуска.',
    en: 'The address comes from the flag --server in the command that starts Foyer.',
  },
  forgotten: {
    ru: 'Сервер не узнаёт этот киоск. Убедитесь, что он запущен с нужной папкой данных, или подключите киоск заново.',
    en: 'The server does not know this kiosk. Make sure that it runs on the right data folder, or enrol the kiosk again.',
  },
  presentPin: { ru: 'Введите нынешний PIN киоска', en: 'Enter the kiosk’s current PIN' },
  damaged: { ru: 'Киоск временно не работает', en: 'This kiosk is out of service' },
  damagedHint: {
    ru: 'Пожалуйста, обратитесь на стойку регистрации. Сотрудникам: настройки повреждены, запустите Foyer с ключом --setup.',
    en: 'Please ask at reception. For staff: the settings are damaged; start Foyer with --setup.',
  },
} satisfies Texts;

type Server = Extract<ServerCheck, { hotelName: string }>;
type Save = (setup: Setup) => Promise<SetupProblem | null>;

function Warning({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text role="alert" c="var(--warn)">
      {children}
    </Text>
  );
}

function Buttons({
  onBack,
  backLabel,
  children,
}: {
  onBack?: () => void;
  backLabel?: Words;
  children: ReactNode;
}): ReactNode {
  const t = useT();
  return (
    <DialogActions>
      {onBack && (
        <Button size="lg" variant="default" onClick={onBack}>
          {t(backLabel ?? COMMON.back)}
        </Button>
      )}
      {children}
    </DialogActions>
  );
}

function EnrolmentForm({ save, serverUrl, onBack }: { save: Save; serverUrl: string; onBack?: () => void }): ReactNode {
  const t = useT();
  async function enrol(values: FormValues<'kioskEnrolment'>): Promise<void> {
    assertSamePin(values);
    const problem = await save({ serverUrl, mode: 'kiosk', code: values.code, pin: values.pin });
    if (problem) throw refusalAt('code', describeProblem(problem, serverUrl));
  }
  return (
    <SchemaForm check={checkEnrolment} onSubmit={enrol}>
      <TextField name="code" kind="digits" maxLength={ENROLMENT_CODE_DIGITS} label={t(TEXTS.code)} />
      <NewPinFields />
      <Text c="dimmed" size="sm" mb="md">
        {t(TEXTS.pinHint)}
      </Text>
      <Buttons onBack={onBack}>
        <SubmitButton>{t(TEXTS.enrol)}</SubmitButton>
      </Buttons>
    </SchemaForm>
  );
}

function Wizard({ app }: { app: InstalledApp }): ReactNode {
  const { bridge, boot } = app;
  const t = useT();
  const [step, setStep] = useState<'server' | 'mode' | 'enrol'>('server');
  const [server, setServer] = useState<Server>({ serverUrl: boot.serverUrl, hotelName: '', hasForgottenKiosk: false });
  const [problem, setProblem] = useState<SetupProblem | null>(null);
  const [pinRequest, setPinRequest] = useState<{ answer: (isGiven: boolean) => void } | null>(null);
  const [mode, setMode] = useState<Mode>(boot.mode);
  const { serverUrl } = server;
  const { fixed } = boot;

  async function connect({ address }: FormValues<'kioskServer'>): Promise<void> {
    const found = await bridge.ask('setup:check', address);
    if ('problem' in found) throw refusalAt('address', describeProblem(found.problem, found.serverUrl));
    setServer(found);
    setStep('mode');
  }

  async function save(setup: Setup): Promise<SetupProblem | null> {
    const refused = await bridge.ask('setup:finish', setup);
    if (refused !== 'needs_pin') return refused;
    const isGiven = await new Promise<boolean>((answer) => setPinRequest({ answer }));
    setPinRequest(null);
    return isGiven ? bridge.ask('setup:finish', setup) : refused;
  }

  function finish(): void {
    const isEnrolled = boot.deviceName !== null && serverUrl === boot.serverUrl && !server.hasForgottenKiosk;
    setProblem(null);
    if (mode !== 'kiosk') void save({ serverUrl, mode }).then(setProblem);
    else if (isEnrolled) void bridge.ask('setup:cancel', null);
    else setStep('enrol');
  }

  const icons = { desktop: House, desk: ConciergeBell, kiosk: MonitorSmartphone };
  const options = (['desktop', 'desk', 'kiosk'] as const).map((value) => ({
    value,
    label: t(TEXTS[value]),
    hint: t(TEXTS[`${value}Hint`]),
    icon: icons[value],
  }));
  const cancel = boot.serverUrl === '' && !boot.isGuestsApp ? undefined : () => void bridge.ask('setup:cancel', null);
  const isPlainHttp = serverUrl.startsWith('http:') && !isLoopback(new URL(serverUrl).hostname);
  return (
    <Page
      title={t(TEXTS.title)}
      lead={t(step === 'enrol' ? TEXTS.enrolLead : TEXTS.lead)}
      actions={<LanguageButton />}
      narrow
    >
      <Panel>
        {step === 'server' && (
          <SchemaForm check={checkServer} initialValues={{ address: serverUrl }} onSubmit={connect}>
            <TextField
              name="address"
              kind="code"
              label={t(TEXTS.address)}
              placeholder="hotel.example.com"
              autoFocus
              data-autofocus
            />
            <Buttons onBack={cancel} backLabel={COMMON.cancel}>
              <SubmitButton>{t(TEXTS.check)}</SubmitButton>
            </Buttons>
          </SchemaForm>
        )}
        {step === 'mode' && (
          <Stack>
            <Group c="green" gap="xs" wrap="nowrap">
              <CircleCheck />
              {t(TEXTS.connected, { name: server.hotelName })}
            </Group>
            {isPlainHttp && <Text c="var(--warn)">{t(TEXTS.unprotected)}</Text>}
            {server.hasForgottenKiosk && <Warning>{t(TEXTS.forgotten)}</Warning>}
            {fixed.serverUrl && fixed.serverUrl !== serverUrl && (
              <Warning>{t(TEXTS.serverFixed, { address: fixed.serverUrl })}</Warning>
            )}
            <Choices label={t(TEXTS.mode)} options={options} value={mode} onChange={setMode} />
            {fixed.mode && fixed.mode !== mode && <Warning>{t(TEXTS.modeFixed, { mode: fixed.mode })}</Warning>}
            {problem && <Warning>{t(describeProblem(problem, serverUrl))}</Warning>}
            <Buttons onBack={() => setStep('server')}>
              <Button size="lg" onClick={finish}>
                {t(mode === 'kiosk' ? COMMON.next : TEXTS.start)}
              </Button>
            </Buttons>
          </Stack>
        )}
        {step === 'enrol' && <EnrolmentForm save={save} serverUrl={serverUrl} onBack={() => setStep('mode')} />}
      </Panel>
      {!isKiosk && <SetupKeyboard />}
      {pinRequest && (
        <PinDialog
          app={app}
          title={t(TEXTS.presentPin)}
          onUnlocked={() => pinRequest.answer(true)}
          onClose={() => pinRequest.answer(false)}
        />
      )}
    </Page>
  );
}

/** A kiosk that knows its server and waits for a code. It keeps checking, since the server may start after it. */
function Enrolment({ app: { bridge, boot } }: { app: InstalledApp }): ReactNode {
  const t = useT();
  const { serverUrl, fixed } = boot;
  const { data: found } = useSWR('setup:check', () => bridge.ask('setup:check', serverUrl), {
    refreshInterval: HEARTBEAT_MS,
    refreshWhenOffline: true,
  });
  return (
    <Page title={t(TEXTS.enrolTitle)} lead={t(TEXTS.enrolLead)} actions={<LanguageButton />} narrow>
      <Panel>
        <Stack gap="xs" mb="md">
          <Text c="dimmed">{t(TEXTS.server, { address: serverUrl })}</Text>
          {found && 'problem' in found && (
            <>
              <Warning>{t(describeProblem(found.problem, serverUrl))}</Warning>
              {fixed.serverUrl === serverUrl && <Text c="dimmed">{t(TEXTS.addressFromFlag)}</Text>}
            </>
          )}
        </Stack>
        <EnrolmentForm save={(setup) => bridge.ask('setup:finish', setup)} serverUrl={serverUrl} />
      </Panel>
    </Page>
  );
}

/** The set-up over a working window, so that Cancel leaves everything as it was. */
export function SetupDialog({ app }: { app: InstalledApp }): ReactNode {
  const t = useT();
  return (
    <Modal.Root opened fullScreen zIndex={LAYERS.staff} onClose={() => void app.bridge.ask('setup:cancel', null)}>
      <Modal.Content aria-label={t(TEXTS.title)} classNames={{ content: styles.cover, inner: styles.coverFrame }}>
        <div className={styles.setup}>
          <Wizard app={app} />
        </div>
      </Modal.Content>
    </Modal.Root>
  );
}

/** Every stage before `ready`. */
export function SetupPage({ app }: { app: InstalledApp }): ReactNode {
  const t = useT();
  const { stage } = app.boot;
  return (
    <main className={styles.setup}>
      {stage === 'setup' && <Wizard app={app} />}
      {stage === 'enrol' && <Enrolment app={app} />}
      {stage === 'damaged' && (
        <Empty icon={Wrench} title={t(TEXTS.damaged)} hint={t(TEXTS.damagedHint)}>
          <LanguageButton />
        </Empty>
      )}
    </main>
  );
}
