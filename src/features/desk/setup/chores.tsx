import { Button } from '@mantine/core';
import {
  Building2,
  Check,
  CreditCard,
  FileUp,
  Globe,
  Images,
  Landmark,
  Link2,
  type LucideIcon,
  Mail,
  MonitorSmartphone,
  Percent,
  PhoneCall,
  ScrollText,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Checklist } from '@contract/api/first-run';
import { type Chore } from '@contract/first-run';
import type { Text } from '@contract/language';
import { Panel } from '@/components/page';
import { Loaded } from '@/components/states';
import { CHORE_NAMES, isImportant, useChecklist } from '@/entities/desk/checklist';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useAction } from '@/lib/use-action';
import { refresh } from '@/lib/use-api';
import styles from './setup.module.css';

export const COSTS_PATH = '/desk/settings/checklist?step=costs';

const TEXTS = {
  important: { ru: 'До первых гостей', en: 'Before your first guests' },
  later: { ru: 'Когда будет время', en: 'When you have time' },
  settled: { ru: 'Уже сделано', en: 'Already done' },
  allDone: { ru: 'Всё настроено', en: 'Everything is set up' },
  notNeeded: { ru: 'Не нужно', en: 'Not needed' },
  skip: { ru: 'Пропустить', en: 'Skip' },
  read: { ru: 'Подходят', en: 'Keep these' },
  untick: { ru: 'Вернуть', en: 'Put back' },
  demo: { ru: 'В пробном отеле имитируется', en: 'Simulated in a trial' },
  connect: { ru: 'Подключить', en: 'Connect' },
  fill: { ru: 'Заполнить', en: 'Fill in' },
  look: { ru: 'Посмотреть', en: 'Review' },
  add: { ru: 'Добавить', en: 'Add' },
} satisfies Texts;

interface ChoreInfo {
  icon: LucideIcon;
  path: string;
  action: Text;
  /** What the hotel lacks until this is done. */
  why: Text;
  /** The label of the button that marks it done. Null if that can only happen on its own page. */
  tick?: Text | null;
}

const PROVIDERS_PATH = '/desk/settings/providers';

const INFO: Record<Chore, ChoreInfo> = {
  costs: {
    icon: Percent,
    path: COSTS_PATH,
    action: TEXTS.look,
    tick: null,
    why: {
      ru: 'Скидка клуба, баллы, бесплатная отмена: посмотрите, что включено за счёт отеля.',
      en: 'The members’ discount, points, free cancellation: see what the hotel is paying for.',
    },
  },
  address: {
    icon: Globe,
    path: '/desk/settings/hotel?field=publicUrl',
    action: TEXTS.fill,
    why: {
      ru: 'По нему гости открывают ваш сайт. Без него не работают оплата, QR-коды и ссылки в письмах.',
      en: 'Where guests open this site. Payments, QR codes and links in emails need it.',
    },
  },
  payments: {
    icon: CreditCard,
    path: PROVIDERS_PATH,
    action: TEXTS.connect,
    why: {
      ru: 'Карты и СБП через ЮKassa. Сейчас гости платят только в отеле или по счёту.',
      en: 'Cards and SBP through YooKassa. For now, guests pay only at the hotel or by invoice.',
    },
  },
  calls: {
    icon: PhoneCall,
    path: PROVIDERS_PATH,
    action: TEXTS.connect,
    why: {
      ru: 'Вход по звонку и SMS через sms.ru, за плату. Сейчас гости входят только по коду со стойки.',
      en: 'Sign-in by call and SMS through sms.ru, for a fee. For now, guests sign in only with a code from reception.',
    },
  },
  mail: {
    icon: Mail,
    path: PROVIDERS_PATH,
    action: TEXTS.connect,
    why: {
      ru: 'Сейчас гости не получают ни подтверждений брони, ни счетов.',
      en: 'For now, guests receive no confirmations or invoices by email.',
    },
  },
  company: {
    icon: Building2,
    path: '/desk/settings/company',
    action: TEXTS.fill,
    why: {
      ru: 'Название юрлица или ИП и ИНН: для подтверждений, счетов и правил.',
      en: 'The legal name and tax number, for confirmations, invoices and the legal texts.',
    },
  },
  legal: {
    icon: ScrollText,
    path: '/desk/settings/legal',
    action: TEXTS.look,
    tick: TEXTS.read,
    why: {
      ru: 'Сейчас гости принимают типовые правила, условия и согласия Foyer. Покажите их юристу или замените своими.',
      en: 'Guests agree to Foyer’s templates of the rules, the terms and the consents. Show them to a lawyer, or replace them with your own.',
    },
  },
  photos: {
    icon: Images,
    path: '/desk/settings/rooms',
    action: TEXTS.add,
    why: {
      ru: 'Не у всех категорий есть фото: вместо него гость видит рисунок.',
      en: 'A category has no photo, so guests see a drawing in its place.',
    },
  },
  taxes: {
    icon: Landmark,
    path: '/desk/settings/taxes',
    action: TEXTS.fill,
    why: {
      ru: 'Система налогообложения, НДС и туристический налог: для чеков и отчётов.',
      en: 'The tax system, VAT and tourist tax, for receipts and reports.',
    },
  },
  staff: {
    icon: Users,
    path: '/desk/settings/staff',
    action: TEXTS.add,
    why: {
      ru: 'Свой логин каждому администратору и горничной.',
      en: 'A separate login for everyone at reception and in housekeeping.',
    },
  },
  kiosk: {
    icon: MonitorSmartphone,
    path: '/desk/kiosks',
    action: TEXTS.connect,
    why: {
      ru: 'Экран в холле, где гость сам бронирует, заселяется и выезжает.',
      en: 'A screen in the lobby where guests book, check in and check out.',
    },
  },
  channels: {
    icon: Link2,
    path: '/desk/channels',
    action: { ru: 'Подключить', en: 'Connect' },
    why: {
      ru: 'Продаёте через TravelLine или на сайтах бронирования? Подключите их, иначе один номер можно продать дважды.',
      en: 'Sell through TravelLine, or on travel sites? Connect them, or one room can be sold twice.',
    },
  },
  import: {
    icon: FileUp,
    path: '/desk/import',
    action: { ru: 'Загрузить', en: 'Import' },
    why: {
      ru: 'Уже есть брони в другой программе или в таблице? Загрузите их сразу, чтобы не продать номер дважды.',
      en: 'Have bookings in another system or a spreadsheet? Bring them in now, so that no room is sold twice.',
    },
  },
};

function ChoreRow({ chore, state }: Checklist[number]): ReactNode {
  const t = useT();
  const { icon: Icon, path, action, why, tick = TEXTS.notNeeded } = INFO[chore];
  const toggle = useAction(async () => {
    await api('POST /desk/checklist', { chore, ticked: state === 'left' });
    await refresh('GET /desk/checklist');
  });
  const toggleButton = (label: Text): ReactNode => (
    <Button variant="subtle" color="gray" px="sm" loading={toggle.isBusy} onClick={() => toggle.run()}>
      {t(label)}
    </Button>
  );
  const name = t(CHORE_NAMES[chore]);

  if (state !== 'left') {
    const note = state === 'demo' ? TEXTS.demo : state === 'ticked' && tick;
    return (
      <li className={styles.chore} aria-label={name} data-settled>
        <span className={styles.icon}>
          <Check />
        </span>
        <Link to={path} className={styles.settled}>
          <span className={styles.name}>{name}</span>
          {note && <small>{t(note)}</small>}
        </Link>
        {state === 'ticked' && tick && toggleButton(TEXTS.untick)}
      </li>
    );
  }
  return (
    <li className={styles.chore} aria-label={name}>
      <span className={styles.icon}>
        <Icon />
      </span>
      <div>
        <p className={styles.name}>{name}</p>
        <p className={styles.about}>{t(why)}</p>
      </div>
      <div className={styles.buttons}>
        {tick && toggleButton(tick === TEXTS.notNeeded ? TEXTS.skip : tick)}
        <Button component={Link} to={path} variant="light">
          {t(action)}
        </Button>
      </div>
    </li>
  );
}

function ChoreGroup({ title, chores }: { title: string; chores: Checklist }): ReactNode {
  if (chores.length === 0) return null;
  return (
    <Panel title={title}>
      <ul className={styles.chores}>
        {chores.map((item) => (
          <ChoreRow key={item.chore} {...item} />
        ))}
      </ul>
    </Panel>
  );
}

export function Chores(): ReactNode {
  const t = useT();
  return (
    <Loaded reply={useChecklist()}>
      {(chores) => {
        const left = chores.filter(({ state }) => state === 'left');
        return (
          <>
            <ChoreGroup title={t(TEXTS.important)} chores={left.filter(({ chore }) => isImportant(chore))} />
            <ChoreGroup title={t(TEXTS.later)} chores={left.filter(({ chore }) => !isImportant(chore))} />
            <ChoreGroup
              title={t(left.length > 0 ? TEXTS.settled : TEXTS.allDone)}
              chores={chores.filter(({ state }) => state !== 'left')}
            />
          </>
        );
      }}
    </Loaded>
  );
}
