import { Button, Group, Stack, Text } from '@mantine/core';
import { CircleCheck, ConciergeBell, House, MonitorSmartphone, Wrench } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import checkEnrolment from 'virtual:form/kioskEnrolment';
import checkServer from 'virtual:form/kioskServer';
import type { FormValues } from '@contract/api';
import type { Bridge, SetupProblem } from '@contract/bridge';
import { ENROLMENT_CODE_DIGITS } from '@contract/kiosks';
import type { Text as Words } from '@contract/language';
import type { Mode } from '@contract/protocol';
import { LOOPBACK } from '@contract/protocol';
import { Choices } from '@/components/choices';
import { TextField } from '@/components/form/fields';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Page, Panel } from '@/components/page';
import { Empty } from '@/components/states';
import { COMMON } from '@/i18n/common';
import { useT, type Texts } from '@/i18n/translate';
import type { InstalledApp } from '@/lib/platform/installed-app';
import styles from './kiosk.module.css';
import { LanguageButton } from './language-button';
import { assertSamePin, NewPinFields, refusalAt } from './pin-fields';

const TEXTS = {
  title: { ru: 'Настройка Foyer', en: 'Set up Foyer' },
  lead: { ru: 'Подключим это устройство к вашему отелю.', en: 'Let us connect this device to your hotel.' },
  address: { ru: 'Адрес сервера', en: "The server's address" },
  check: { ru: 'Проверить связь', en: 'Check the connection' },
  connected: { ru: 'Связь есть: {name}', en: 'Connected to {name}' },
  unprotected: {
    ru: 'Соединение без HTTPS: данные гостей идут по сети открыто, а обновления отключены.',
    en: "There is no HTTPS: guests' details cross the network in the clear, and updates are off.",
  },
  mode: { ru: 'Для чего это устройство', en: 'What this device is for' },
  desktop: { ru: 'Личный компьютер', en: 'My own computer' },
  desktopHint: { ru: 'Мои брони и заказы в обычном окне', en: 'My bookings and orders, in an ordinary window' },
  desk: { ru: 'Стойка регистрации', en: 'Reception desk' },
  deskHint: { ru: 'Рабочее место администратора', en: 'Where staff run the day' },
  kiosk: { ru: 'Киоск в холле', en: 'Lobby kiosk' },
  kioskHint: { ru: 'Во весь экран, забывает каждого гостя', en: 'Full screen, and forgets every guest' },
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
  damaged: { ru: 'Киоск временно не работает', en: 'This kiosk is out of service' },
  damagedHint: {
    ru: 'Пожалуйста, обратитесь на стойку регистрации. Сотрудникам: настройки повреждены, запустите Foyer с ключом --setup.',
    en: 'Please ask at reception. For staff: the settings are damaged; start Foyer with --setup.',
  },
} satisfies Texts;

const PROBLEMS: Record<SetupProblem, Words> = {
  bad_address: { ru: 'Нужен адрес вида hotel.example.com', en: 'Enter an address such as hotel.example.com' },
  unreachable: {
    ru: 'Сервер не отвечает. Проверьте адрес и сеть',
    en: 'The server does not answer. Check the address and the network',
  },
  not_foyer: { ru: 'По этому адресу нет сервера Foyer', en: 'There is no Foyer server at this address' },
  wrong_code: { ru: 'Код неверен, устарел или уже использован', en: 'The code is wrong, expired or used' },
  rate_limited: { ru: 'Слишком много попыток. Подождите 10 минут', en: 'Too many tries. Wait for 10 minutes' },
};

interface Server {
  serverUrl: string;
  hotelName: string;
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
    <Group justify="flex-end">
      {onBack && (
        <Button size="lg" variant="default" onClick={onBack}>
          {t(backLabel ?? COMMON.back)}
        </Button>
      )}
      {children}
    </Group>
  );
}

function EnrolmentForm({
  bridge,
  serverUrl,
  onBack,
}: {
  bridge: Bridge;
  serverUrl: string;
  onBack?: () => void;
}): ReactNode {
  const t = useT();
  async function enrol(values: FormValues<'kioskEnrolment'>): Promise<void> {
    assertSamePin(values);
    const problem = await bridge.ask('setup:finish', { serverUrl, mode: 'kiosk', code: values.code, pin: values.pin });
    if (problem) throw refusalAt('code', PROBLEMS[problem]);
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

function Wizard({ app: { bridge, boot } }: { app: InstalledApp }): ReactNode {
  const t = useT();
  const [step, setStep] = useState<'server' | 'mode' | 'enrol'>('server');
  const [server, setServer] = useState<Server>({ serverUrl: boot.serverUrl, hotelName: '' });
  const [mode, setMode] = useState<Mode>(boot.mode);
  const { serverUrl } = server;

  async function connect({ address }: FormValues<'kioskServer'>): Promise<void> {
    const found = await bridge.ask('setup:check', address);
    if ('problem' in found) throw refusalAt('address', PROBLEMS[found.problem]);
    setServer(found);
    setStep('mode');
  }

  function finish(): void {
    const isEnrolled = boot.deviceName !== null && serverUrl === boot.serverUrl;
    if (mode !== 'kiosk') void bridge.ask('setup:finish', { serverUrl, mode });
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
  const cancel = boot.serverUrl === '' ? undefined : () => void bridge.ask('setup:cancel', null);
  const isPlainHttp = serverUrl.startsWith('http:') && !LOOPBACK.test(new URL(serverUrl).hostname);
  return (
    <Page title={t(TEXTS.title)} lead={t(step === 'enrol' ? TEXTS.enrolLead : TEXTS.lead)} actions={<LanguageButton />}>
      <Panel>
        {step === 'server' && (
          <SchemaForm check={checkServer} initialValues={{ address: serverUrl }} onSubmit={connect}>
            <TextField name="address" kind="code" label={t(TEXTS.address)} placeholder="hotel.example.com" autoFocus />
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
            <Choices label={t(TEXTS.mode)} options={options} value={mode} onChange={setMode} />
            <Buttons onBack={() => setStep('server')}>
              <Button size="lg" onClick={finish}>
                {t(mode === 'kiosk' ? COMMON.next : TEXTS.start)}
              </Button>
            </Buttons>
          </Stack>
        )}
        {step === 'enrol' && <EnrolmentForm bridge={bridge} serverUrl={serverUrl} onBack={() => setStep('mode')} />}
      </Panel>
    </Page>
  );
}

/** Every stage before `ready`. */
export function SetupPage({ app }: { app: InstalledApp }): ReactNode {
  const t = useT();
  const { stage, serverUrl } = app.boot;
  return (
    <main className={styles.setup}>
      {stage === 'setup' && <Wizard app={app} />}
      {stage === 'enrol' && (
        <Page title={t(TEXTS.enrolTitle)} lead={t(TEXTS.enrolLead)} actions={<LanguageButton />}>
          <Panel>
            <EnrolmentForm bridge={app.bridge} serverUrl={serverUrl} />
          </Panel>
        </Page>
      )}
      {stage === 'damaged' && (
        <Empty icon={Wrench} title={t(TEXTS.damaged)} hint={t(TEXTS.damagedHint)}>
          <LanguageButton />
        </Empty>
      )}
    </main>
  );
}
