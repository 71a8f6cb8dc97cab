import { Button, NativeSelect } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Connection } from '@contract/api/link';
import { may } from '@contract/permissions';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Panel } from '@/components/page';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useAction } from '@/lib/use-action';
import { useUser } from '@/lib/user';
import { ListRow, ShortList } from './link-rows';
import styles from './link.module.css';
import { showLink } from './use-link';

const TEXTS = {
  types: { ru: 'Категории', en: 'Room types' },
  typesHint: {
    ru: 'Для каждой категории из TravelLine выберите такую же в Foyer. Связанные категории продаёт только TravelLine.',
    en: 'Match each TravelLine room type to a Foyer category. A matched category is sold only through TravelLine.',
  },
  adminOnly: { ru: 'Изменить это может управляющий.', en: 'A manager can change this.' },
  none: { ru: 'Не связана', en: 'Not matched' },
  categoryOf: { ru: 'Категория Foyer для «{name}»', en: 'Category for “{name}”' },
  suggested: { ru: 'Подобрано автоматически, ещё не сохранено', en: 'Suggested, and not saved yet' },
  unsaved: { ru: 'Ещё не сохранено', en: 'Not saved yet' },
  gone: { ru: 'В TravelLine такой нет', en: 'TravelLine has no such type' },
  save: { ru: 'Сохранить', en: 'Save' },
  saveTitle: { ru: 'Сохранить категории?', en: 'Save the room types?' },
  handed: {
    ru: 'Продавать будет только TravelLine: {names}. Создавать, продлевать и отменять такие брони нужно будет там.',
    en: 'Only TravelLine will sell: {names}. Such bookings will be made, extended and cancelled there.',
  },
  returned: {
    ru: 'Снова будет продавать Foyer: {names}. Закройте их продажу в TravelLine, иначе один номер могут продать дважды.',
    en: 'Foyer will sell again: {names}. Take them off sale in TravelLine, or a room may be sold twice.',
  },
  rooms: { ru: 'Номера', en: 'Rooms' },
  roomCount: {
    ru: 'Связано {matched} из {total}. Номера с одинаковыми названиями связываются сами.',
    en: '{matched} of {total} are matched. Rooms with the same name are matched automatically.',
  },
  doorOf: { ru: 'Номер в Foyer для «{name}»', en: 'Door for “{name}”' },
  noDoor: { ru: 'Не связан', en: 'Not matched' },
  freeDoors: { ru: 'Нет пары в TravelLine: {doors}', en: 'With no room in TravelLine: {doors}' },
} satisfies Texts;

interface PartButtonProps {
  categories: readonly { room_type: string | null }[];
  label: string;
  title: string;
  hint: string;
}

/** After a confirmation, unlinks these categories from TravelLine, so that Foyer sells them again. */
export function PartButton({ categories, label, title, hint }: PartButtonProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const matches = categories.flatMap(({ room_type }) => (room_type === null ? [] : { room_type, category: null }));
  return (
    <>
      <Button variant="default" onClick={() => setAsking(true)}>
        {label}
      </Button>
      <ConfirmDialog
        opened={isAsking}
        title={title}
        confirmLabel={label}
        onConfirm={() => api('POST /desk/link/room-types', { matches }).then(showLink)}
        onClose={() => setAsking(false)}
      >
        <p>{hint}</p>
      </ConfirmDialog>
    </>
  );
}

type Choice = Record<string, string | null>;

function RoomTypes({ room_types, categories }: Connection): ReactNode {
  const t = useT();
  const maySetUp = may(useUser(), 'settings');
  const [picked, setPicked] = useState<Choice>({});
  const [isAsking, setAsking] = useState(false);
  // A category linked to a deleted room type needs a row too, or it could never be unlinked.
  const gone = categories.flatMap(({ id, room_type }) =>
    room_type === null || room_types.some((type) => type.id === room_type)
      ? []
      : { id: room_type, name: room_type, category: id, suggested: null },
  );
  const types = [...room_types, ...gone];
  // Once anything is matched, a type that is left out was left out on purpose.
  const suggests = maySetUp && types.every(({ category }) => category === null);
  const firstFor = (category: string | null): string | undefined =>
    types.find(({ suggested }) => suggested === category)?.id;
  const chosen: Choice = {
    ...Object.fromEntries(
      types.map(({ id, category, suggested }) => [id, suggests && firstFor(suggested) === id ? suggested : category]),
    ),
    ...picked,
  };
  const matches = types
    .filter(({ id, category }) => chosen[id] !== category)
    .map(({ id }) => ({ room_type: id, category: chosen[id] ?? null }));
  const isChosen = (id: string): boolean => Object.values(chosen).includes(id);
  const changes = [
    [TEXTS.handed, categories.filter(({ id }) => matches.some(({ category }) => category === id))],
    [TEXTS.returned, categories.filter(({ id, room_type }) => room_type !== null && !isChosen(id))],
  ] as const;

  function pick(id: string, category: string | null): void {
    const rivals = types.filter((other) => category !== null && chosen[other.id] === category);
    setPicked({ ...picked, ...Object.fromEntries(rivals.map((other) => [other.id, null])), [id]: category });
  }

  async function save(): Promise<void> {
    await api('POST /desk/link/room-types', { matches });
    await showLink();
    setPicked({});
  }

  return (
    <Panel title={t(TEXTS.types)}>
      <p className={styles.lead}>
        {t(TEXTS.typesHint)} {!maySetUp && t(TEXTS.adminOnly)}
      </p>
      <ul className={styles.list}>
        {types.map((type) => (
          <ListRow
            key={type.id}
            actions={
              maySetUp ? (
                <NativeSelect
                  aria-label={t(TEXTS.categoryOf, { name: type.name })}
                  data={[
                    { value: '', label: t(TEXTS.none) },
                    ...categories.map(({ id, name }) => ({ value: id, label: name })),
                  ]}
                  value={chosen[type.id] ?? ''}
                  onChange={({ currentTarget }) => pick(type.id, currentTarget.value || null)}
                />
              ) : (
                (categories.find(({ id }) => id === type.category)?.name ?? t(TEXTS.none))
              )
            }
          >
            <strong>{type.name}</strong>
            {!room_types.includes(type) && <small className={styles.cause}>{t(TEXTS.gone)}</small>}
            {chosen[type.id] !== type.category && (
              <small className={styles.cause}>{t(type.id in picked ? TEXTS.unsaved : TEXTS.suggested)}</small>
            )}
          </ListRow>
        ))}
      </ul>
      {matches.length > 0 && (
        <Button className={styles.last} onClick={() => setAsking(true)}>
          {t(TEXTS.save)}
        </Button>
      )}
      <ConfirmDialog
        opened={isAsking}
        title={t(TEXTS.saveTitle)}
        confirmLabel={t(TEXTS.save)}
        onConfirm={save}
        onClose={() => setAsking(false)}
      >
        {changes.map(
          ([text, changed]) =>
            changed.length > 0 && <p key={text.en}>{t(text, { names: changed.map(({ name }) => name).join(', ') })}</p>,
        )}
      </ConfirmDialog>
    </Panel>
  );
}

function RoomRow({ room, freeDoors }: { room: Connection['rooms'][number]; freeDoors: string[] }): ReactNode {
  const t = useT();
  const match = useAction((door: string | null) => api('POST /desk/link/room', { room: room.id, door }).then(showLink));
  const select = (
    <NativeSelect
      aria-label={t(TEXTS.doorOf, { name: room.name })}
      data={[{ value: '', label: t(TEXTS.noDoor) }, ...(room.door === null ? [] : [room.door]), ...freeDoors]}
      value={room.door ?? ''}
      onChange={({ currentTarget }) => match.run(currentTarget.value || null)}
    />
  );
  return (
    <ListRow actions={select}>
      <strong>{room.name}</strong>
    </ListRow>
  );
}

export function Matching({ connection }: { connection: Connection }): ReactNode {
  const t = useT();
  const { room_types, categories, free_doors, access } = connection;
  if (access === null || (room_types.length === 0 && categories.every(({ room_type }) => !room_type))) return null;
  const rooms = connection.rooms.filter((room) => categories.some(({ room_type }) => room_type === room.room_type));
  const odd = rooms.filter(({ door, is_manual }) => door === null || is_manual);
  const matched = rooms.filter(({ door }) => door !== null).length;
  return (
    <div className={styles.panels}>
      <RoomTypes {...connection} />
      {rooms.length > 0 && (
        <Panel title={t(TEXTS.rooms)}>
          <p className={styles.lead}>{t(TEXTS.roomCount, { matched, total: rooms.length })}</p>
          {odd.length > 0 && (
            <ShortList
              rows={odd.map((room) => (
                <RoomRow key={room.id} room={room} freeDoors={free_doors} />
              ))}
            />
          )}
          {free_doors.length > 0 && (
            <p className={styles.cause}>{t(TEXTS.freeDoors, { doors: free_doors.join(', ') })}</p>
          )}
        </Panel>
      )}
    </div>
  );
}
