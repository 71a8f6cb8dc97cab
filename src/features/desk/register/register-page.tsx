import { Badge, Button } from '@mantine/core';
import { BedDouble, BookUser, Check, Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { Register } from '@contract/api/register';
import { MINUTE_MS } from '@contract/dates';
import type { Period } from '@contract/periods';
import { Callout } from '@/components/callout';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Page, Panel } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { NAMELESS } from '@/entities/desk/booking-list';
import lists from '@/entities/desk/lists.module.css';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { registrationPath } from '@/lib/paths';
import { isKiosk } from '@/lib/platform';
import { saveWorkbook } from '@/lib/save-file';
import { useAction } from '@/lib/use-action';
import { useApi } from '@/lib/use-api';
import { RegisterFilter, usePeriod } from './register-filter';
import { type Mark, RegisterLines, sendMarks } from './register-lines';
import styles from './register.module.css';

const TEXTS = {
  title: { ru: 'Учёт гостей', en: 'Guest register' },
  lead: {
    ru: 'Foyer ничего не отправляет в МВД. Подайте сведения сами, через Госуслуги или свой сервис, и отметьте это здесь.',
    en: 'Foyer sends nothing to the authorities. Report your guests through Gosuslugi or your own service, and mark it here.',
  },
  rules: {
    ru: 'О прибытии гражданина России сообщают в течение 24 часов после заезда, иностранца — до конца следующего рабочего дня. Об убытии — до 12:00 следующего рабочего дня. Рабочими считаются дни с понедельника по пятницу: праздники и переносы не учитываются. Уточните сроки у юриста отеля.',
    en: 'A Russian citizen’s arrival is due within 24 hours, and a foreigner’s by the end of the next working day. A departure is due by 12:00 on the next working day. Working days are Monday to Friday: holidays and moved working days are not taken into account. Have the hotel’s lawyer confirm these deadlines.',
  },
  download: { ru: 'Выгрузить в Excel', en: 'Export to Excel' },
  unregistered: { ru: 'Проживают без анкеты', en: 'In house with no registration' },
  since: { ru: '№ {number} · заезд {day}', en: 'No. {number} · arrived {day}' },
  pending: { ru: 'Нужно подать сведения', en: 'To be reported' },
  overdue: { ru: 'Просрочено: {n}', en: '{n} overdue' },
  bare: { ru: 'Номеров без анкеты: {n}', en: 'Rooms with no registration: {n}' },
  nonePending: { ru: 'Подавать нечего', en: 'Nothing to report' },
  nonePendingHint: {
    ru: 'Гости из анкет появятся здесь после заезда и после выезда.',
    en: 'Registered guests appear here when they check in, and again when they check out.',
  },
  none: { ru: 'В эти дни никто не зарегистрирован', en: 'Nobody is registered on these days' },
  more: {
    ru: 'Показано {shown} из {total}. В выгрузку попадут все.',
    en: 'Showing {shown} of {total}. The export has them all.',
  },
  markAll: { ru: 'Отметить всех', en: 'Mark all' },
  sure: { ru: 'Сведения обо всех поданы?', en: 'Have all of these been reported?' },
  count: {
    ru: 'Будут отмечены прибытия ({arrivals}) и убытия ({departures}) из этого списка.',
    en: 'This marks the arrivals ({arrivals}) and the departures ({departures}) in this list.',
  },
  doMark: { ru: 'Отметить', en: 'Mark as reported' },
  marked: { ru: 'Отмечено как поданное: {n}', en: 'Marked as reported: {n}' },
  undo: { ru: 'Отменить', en: 'Undo' },
} satisfies Texts;

function Unregistered({ rooms }: { rooms: Register['unregistered'] }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  return (
    <Panel title={t(TEXTS.unregistered)}>
      <ul className={lists.list}>
        {rooms.map(({ number_booking, guest, door, start }) => (
          <li key={`${number_booking} ${door}`}>
            <Link className={lists.row} to={registrationPath(number_booking)}>
              <span className={lists.door} data-has-door>
                {door ?? <BedDouble />}
              </span>
              <span className={lists.what}>
                <strong>{guest || t(NAMELESS)}</strong>
                <small>{t(TEXTS.since, { number: number_booking, day: format.day(start) })}</small>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Guests({
  register: { lines, total, overdue, unregistered },
  period,
}: {
  register: Register;
  period: Period | undefined;
}): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const [asked, setAsked] = useState<Mark[]>();
  // A marked line leaves the list of those to report, so its undo has to stand elsewhere.
  const [marked, setMarked] = useState<Mark[]>([]);
  const undo = useAction(() => sendMarks(marked, false).then(() => setMarked([])));
  const open = lines.flatMap((line) =>
    (['arrival', 'departure'] as const)
      .filter((kind) => ['due', 'overdue'].includes(line[kind].state))
      .map((kind) => ({ id: line.id, kind })),
  );
  const arrivals = asked?.filter(({ kind }) => kind === 'arrival').length ?? 0;
  const actions = (
    <>
      {overdue > 0 && <Badge color="red">{t(TEXTS.overdue, { n: overdue })}</Badge>}
      {unregistered.length > 0 && <Badge color="yellow">{t(TEXTS.bare, { n: unregistered.length })}</Badge>}
      {open.length > 1 && (
        <Button variant="default" size="sm" onClick={() => setAsked(open)}>
          {t(TEXTS.markAll)}
        </Button>
      )}
    </>
  );

  return (
    <Panel title={period ? format.dayRange(period.from, period.to) : t(TEXTS.pending)} actions={actions}>
      {lines.length > 0 ? (
        <RegisterLines lines={lines} onMarked={setMarked} />
      ) : (
        <Empty
          icon={BookUser}
          title={t(period ? TEXTS.none : TEXTS.nonePending)}
          hint={period ? undefined : t(TEXTS.nonePendingHint)}
        />
      )}
      {total > lines.length && <p className={styles.small}>{t(TEXTS.more, { shown: lines.length, total })}</p>}
      {marked.length > 0 && (
        <div className={styles.lastMark}>
          <Callout
            icon={Check}
            title={t(TEXTS.marked, { n: marked.length })}
            actions={
              <Button variant="default" size="sm" loading={undo.isBusy} onClick={() => undo.run()}>
                {t(TEXTS.undo)}
              </Button>
            }
          />
        </div>
      )}
      <p className={styles.small}>{t(TEXTS.rules)}</p>
      <ConfirmDialog
        opened={asked !== undefined}
        title={t(TEXTS.sure)}
        confirmLabel={t(TEXTS.doMark)}
        onConfirm={() => sendMarks(asked ?? [], true).then(() => setMarked(asked ?? []))}
        onClose={() => setAsked(undefined)}
      >
        {asked && <p>{t(TEXTS.count, { arrivals, departures: asked.length - arrivals })}</p>}
      </ConfirmDialog>
    </Panel>
  );
}

export function RegisterPage(): ReactNode {
  const [t, period] = [useT(), usePeriod()];
  // No event is sent when a deadline passes, so the list is also polled.
  const reply = useApi(
    'GET /desk/register',
    { ...period },
    { live: ['booking', 'requests'], refreshInterval: MINUTE_MS, quiet: true },
  );
  const save = useAction(async () => saveWorkbook(await api('GET /desk/register/xlsx', { ...period })));
  const download = !isKiosk && (
    <Button
      leftSection={<Download size={18} />}
      disabled={!reply.data?.total}
      loading={save.isBusy}
      onClick={() => save.run()}
    >
      {t(TEXTS.download)}
    </Button>
  );

  return (
    <Page title={t(TEXTS.title)} lead={t(TEXTS.lead)} actions={download}>
      <RegisterFilter />
      <Loaded reply={reply}>
        {(register) => (
          <>
            <Guests register={register} period={period} />
            {register.unregistered.length > 0 && <Unregistered rooms={register.unregistered} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
