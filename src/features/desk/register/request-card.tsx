import { Badge, Button } from '@mantine/core';
import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { DeskRequest, Doubt } from '@contract/api/register';
import type { RequestReason } from '@contract/traveller-schema';
import { type Instant, MINUTE_MS } from '@contract/dates';
import type { Text } from '@contract/language';
import { TROUBLE_NAMES } from '@contract/traveller-words';
import type { TravellerField } from '@contract/travellers';
import { Panel } from '@/components/page';
import { Loaded } from '@/components/states';
import { TapShield } from '@/components/tap-shield';
import { useNow } from '@/entities/chat-thread/relative-time';
import { NAMELESS } from '@/entities/desk/booking-list';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { notices } from '@/lib/notices';
import { bookingPath, registrationPath } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { refresh } from '@/lib/use-api';
import { DocumentPhoto } from './document-photo';
import { PersonCard } from './person-card';
import styles from './register.module.css';
import { isSame, useDocuments } from './use-documents';
import { Warnings } from './warnings';

const TEXTS = {
  waiting: { ru: 'Ждёт с {time}', en: 'Waiting since {time}' },
  waited: { ru: 'Ждёт с {time} · {n} мин', en: 'Since {time} · {n} min' },
  ahead: { ru: 'Прислано заранее', en: 'Sent ahead' },
  kiosk: { ru: 'Киоск «{kiosk}»', en: 'At the kiosk “{kiosk}”' },
  room: { ru: 'номер {door}', en: 'room {door}' },
  due: { ru: 'к оплате {sum}', en: '{sum} due' },
  noProof: {
    ru: 'Этот человек ничем не подтвердил, что бронь его. Подтвердив, вы откроете ему номер и код двери. Сверьте документ с бронью.',
    en: 'This person has given no other proof that the booking is theirs. Confirming gives them the room and its door code. Compare the document with the booking.',
  },
  unproven: {
    ru: 'Этот человек не подтвердил, что бронь его. Не называйте ему номер и данные гостя.',
    en: 'This person has not shown that the booking is theirs. Do not tell them the room or the guest’s details.',
  },
  noRegistration: {
    ru: 'Анкеты нет. Сверьте документ с именем в брони.',
    en: 'There is no registration. Compare the document with the name in the booking.',
  },
  notTheirs: {
    ru: 'Анкета номера была заполнена раньше, возможно, другим человеком. Подтверждайте, только если вам покажут документ из неё.',
    en: 'The room’s registration was filled in earlier, perhaps by someone else. Confirm only if you are shown a document that is in it.',
  },
  number: { ru: 'Бронь № {number}', en: 'Booking no. {number}' },
  withOriginal: { ru: 'Сверьте с оригиналом:', en: 'Compare with the original:' },
  withPhotos: { ru: 'Сверьте с фото:', en: 'Compare with the photos:' },
  changed: { ru: 'Анкета изменилась, пока была на экране.', en: 'The registration changed while it was on screen.' },
  showChanged: { ru: 'Показать новую анкету', en: 'Show it as it is now' },
  confirm: { ru: 'Подтвердить', en: 'Confirm' },
  decline: { ru: 'Отклонить', en: 'Decline' },
  done: { ru: 'Решено', en: 'Done' },
  booking: { ru: 'Открыть бронь', en: 'Open the booking' },
  registration: { ru: 'Открыть анкету', en: 'Open the registration' },
  confirmed: { ru: 'Документ проверен', en: 'The document is confirmed' },
  declined: { ru: 'Гостя попросят подойти к стойке', en: 'The guest will be asked to come to reception' },
} satisfies Texts;

const REASONS: Record<RequestReason, { name: Text; advice?: Text }> = {
  document: { name: { ru: 'Проверка документа', en: 'Document check' } },
  scan: {
    name: { ru: 'Паспорт не читается', en: 'A passport will not scan' },
    advice: {
      ru: 'Помогите ввести данные или заполните анкету сами.',
      en: 'Help them type it in, or fill in the registration yourself.',
    },
  },
  payment: {
    name: { ru: 'Нужна помощь с оплатой', en: 'Needs help to pay' },
    advice: {
      ru: 'Примите оплату в брони, и гость сможет продолжить.',
      en: 'Take the payment on the booking, and the guest can go on.',
    },
  },
  no_door: {
    name: { ru: 'Нужно заселить вручную', en: 'Needs checking in by hand' },
    advice: {
      ru: 'Киоск не может подобрать номер. Заселите гостя из брони.',
      en: 'The kiosk cannot choose a room. Check them in from the booking.',
    },
  },
  lock: {
    name: { ru: 'Замок не выдал код', en: 'The lock gave no code' },
    advice: { ru: 'Выдайте новый код или обычный ключ.', en: 'Give them a new code, or an ordinary key.' },
  },
};

const HAS_LEFT = {
  name: { ru: 'Гость выехал', en: 'Has checked out' },
  advice: {
    ru: 'Проверьте в брони залог, переплату и заказы. Примите ключ.',
    en: 'See to any deposit, overpayment or orders on the booking, and collect the key.',
  },
};

const wordsFor = ({ reason, has_left }: DeskRequest): (typeof REASONS)[RequestReason] =>
  has_left ? HAS_LEFT : REASONS[reason];

const DOUBTS: Record<Doubt, Text> = {
  two_visits: {
    ru: 'По этому номеру обратились из двух разных сеансов. Один из них может быть чужим: убедитесь, кому отвечаете.',
    en: 'Two different visits are asking about this room. One may be a stranger’s: check who you are answering.',
  },
  other_surname: { ru: 'В анкете нет фамилии из брони.', en: 'Nobody registered has the booking’s surname.' },
  fewer_people: {
    ru: 'Гостей в анкете: {registered}, в брони: {booked}.',
    en: 'Registered: {registered} of the {booked} guests booked.',
  },
};

/** What can be read off the papers at a glance. */
const COMPARED: readonly TravellerField[] = [
  'document',
  'document_number',
  'birthday',
  'citizenship',
  'issued_on',
  'expires_on',
  'migration_card',
  'permit_number',
  'permit_until',
];

interface RequestProps {
  request: DeskRequest;
}

const readAgain = (): Promise<void> => refresh('GET /desk/requests');

function DocumentCheck({ request }: RequestProps): ReactNode {
  const t = useT();
  const { id, photos } = request;
  // What is on screen never changes by itself, so that a tap confirms what was read.
  const [seen, setSeen] = useState(request.registration);
  const reply = useDocuments(seen?.id, `${seen?.revision}`);
  const hasChanged = !isSame(seen, request.registration);
  const answer = useAction(async (isConfirmed: boolean) => {
    await (
      isConfirmed
        ? commit('POST /desk/requests/confirm', { id, registration: seen }, { about: 'entry' })
        : commit('POST /desk/requests/decline', { id }, { about: 'entry' })
    ).finally(readAgain);
    notices.success(isConfirmed ? TEXTS.confirmed : TEXTS.declined);
  });

  if (hasChanged) {
    return (
      <>
        <Warnings others={[t(TEXTS.changed)]} />
        <Button onClick={() => setSeen(request.registration)}>{t(TEXTS.showChanged)}</Button>
      </>
    );
  }
  return (
    <>
      <p className={styles.small}>
        {t(seen ? TEXTS[photos.length > 0 ? 'withPhotos' : 'withOriginal'] : TEXTS.noRegistration)}
      </p>
      {seen && (
        <Loaded reply={reply}>
          {({ people }) =>
            people.map((person) => <PersonCard key={person.id} person={person.details} fields={COMPARED} />)
          }
        </Loaded>
      )}
      {photos.map((photo, index) => (
        <DocumentPhoto key={photo} requestId={id} photo={photo} n={index + 1} />
      ))}
      <div className={styles.answers}>
        <Button size="lg" disabled={!isSame(seen, reply.data)} loading={answer.isBusy} onClick={() => answer.run(true)}>
          {t(TEXTS.confirm)}
        </Button>
        <Button size="lg" variant="default" disabled={answer.isBusy} onClick={() => answer.run(false)}>
          {t(TEXTS.decline)}
        </Button>
      </div>
    </>
  );
}

function OtherHelp({ request }: RequestProps): ReactNode {
  const { id, number_booking } = request;
  const t = useT();
  const { advice } = wordsFor(request);
  const close = useAction(() =>
    commit('POST /desk/requests/confirm', { id, registration: null }, { about: 'entry' }).finally(readAgain),
  );
  return (
    <>
      {advice && <p>{t(advice)}</p>}
      <div className={styles.answers}>
        <Button size="lg" component={Link} to={bookingPath(number_booking)}>
          {t(TEXTS.booking)}
        </Button>
        <Button size="lg" variant="default" leftSection={<Check />} loading={close.isBusy} onClick={() => close.run()}>
          {t(TEXTS.done)}
        </Button>
      </div>
    </>
  );
}

function Waiting({ since }: { since: Instant | null }): ReactNode {
  const [t, format, now] = [useT(), useFormat(), useNow()];
  if (since === null) return <Badge color="gray">{t(TEXTS.ahead)}</Badge>;
  const n = Math.floor((now - since) / MINUTE_MS);
  return (
    <Badge color={n > 0 ? 'red' : 'yellow'}>
      {t(n > 0 ? TEXTS.waited : TEXTS.waiting, { time: format.time(since), n })}
    </Badge>
  );
}

/** `place` is its place in the list. */
export function RequestCard({ request, place }: RequestProps & { place: number }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { reason, number_booking, kiosk, door, due, doubts, registered, booked, has_proof, waiting_since } = request;
  const isCheck = reason === 'document';
  const facts = [
    t(TEXTS.number, { number: number_booking }),
    request.category_name,
    door && t(TEXTS.room, { door }),
    format.dayRange(request.start, request.finish),
    due > 0 && t(TEXTS.due, { sum: format.money(due) }),
  ];
  const noProof = has_proof ? [] : [t(isCheck ? TEXTS.noProof : TEXTS.unproven)];

  return (
    <Panel className={`${styles.request} ${waiting_since === null ? '' : styles.inLobby}`}>
      <div>
        <div className={styles.why}>
          {t(wordsFor(request).name)}
          {(waiting_since !== null || !request.has_left) && <Waiting since={waiting_since} />}
        </div>
        <h2>{request.guest || t(NAMELESS)}</h2>
        {kiosk && <p>{t(TEXTS.kiosk, { kiosk })}</p>}
        <p className={styles.small}>{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <Warnings
        grave={isCheck ? noProof : []}
        others={[
          ...(isCheck ? [] : noProof),
          ...(isCheck && !has_proof && request.registration && !request.is_draft ? [t(TEXTS.notTheirs)] : []),
          ...doubts.map((doubt) => t(DOUBTS[doubt], { registered, booked })),
          ...request.troubles.map((trouble) => t(TROUBLE_NAMES[trouble])),
        ]}
      />
      {isCheck ? <DocumentCheck request={request} /> : <OtherHelp request={request} />}
      {(isCheck || reason === 'scan') && (
        <div className={styles.answers}>
          {isCheck && (
            <Button variant="subtle" size="sm" component={Link} to={bookingPath(number_booking)}>
              {t(TEXTS.booking)}
            </Button>
          )}
          <Button variant="subtle" size="sm" component={Link} to={registrationPath(number_booking)}>
            {t(TEXTS.registration)}
          </Button>
        </div>
      )}
      {/* Another desk's answer moves the cards, and a tap meant for one must not land on the next. */}
      <TapShield key={place} />
    </Panel>
  );
}
