import { Alert, Button, type ButtonProps, Group, Modal, Stack } from '@mantine/core';
import { KeyRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { Output } from '@contract/api/index';
import type { Day } from '@contract/dates';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { useHotel } from '@/lib/hotel';
import { notices } from '@/lib/notices';
import { bookingPath } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { refresh } from '@/lib/use-api';
import { useReturnFocus } from '@/lib/use-return-focus';

const TEXTS = {
  assign: { ru: 'Назначить номера', en: 'Assign rooms' },
  assignOn: { ru: 'Назначить номера на {day}', en: 'Assign rooms for {day}' },
  title: { ru: 'Заезды {day}', en: 'Arrivals on {day}' },
  failure: { ru: 'Номера не назначены', en: 'No rooms were assigned' },
  assigned: {
    ru: '{n, plural, =0 {Не удалось назначить ни одного номера} one {Назначен # номер} few {Назначено # номера} other {Назначено # номеров}}',
    en: '{n, plural, =0 {No room could be assigned} one {# room is assigned} other {# rooms are assigned}}',
  },
  nobody: { ru: 'На {day} назначать нечего: номера никто не ждёт', en: 'No arrival on {day} is waiting for a room' },
  split: { ru: 'С переселением', en: 'With a move' },
  splitWhy: {
    ru: 'Нет номера, свободного на все ночи, поэтому запланировано переселение.',
    en: 'No one room is free on every night, so a move is planned.',
  },
  unplaced: { ru: 'Остались без номера', en: 'Left without a room' },
  unplacedWhy: {
    ru: 'В их категории не хватает свободных номеров. Предложите гостям другую.',
    en: 'Their category has too few free rooms. Offer the guests another.',
  },
  booking: { ru: 'Бронь {number}', en: 'Booking {number}' },
} satisfies Texts;

type Result = Output<'POST /desk/rooms/assign-arrivals'>;

const LEFT_TO_DO = [
  { list: 'split', color: 'yellow' },
  { list: 'unplaced', color: 'red' },
] as const;

function ResultDialog({ day, result, onClose }: { day: string; result: Result; onClose: () => void }): ReactNode {
  const t = useT();
  useReturnFocus();
  return (
    <Modal opened title={t(TEXTS.title, { day })} onClose={onClose}>
      <Stack>
        <p>{t(TEXTS.assigned, { n: result.assigned })}.</p>
        {LEFT_TO_DO.filter(({ list }) => result[list].length > 0).map(({ list, color }) => (
          <Alert key={list} color={color} title={t(TEXTS[list])}>
            {t(TEXTS[`${list}Why`])}
            <Group gap="xs" mt="sm">
              {result[list].map((number) => (
                <Button key={number} component={Link} to={bookingPath(number)} variant="default">
                  {t(TEXTS.booking, { number })}
                </Button>
              ))}
            </Group>
          </Alert>
        ))}
      </Stack>
    </Modal>
  );
}

/** Gives doors to all of a day's arrivals that have none, and says what came of it. */
export function AssignArrivalsButton({ day, ...look }: { day: Day } & ButtonProps): ReactNode {
  const t = useT();
  const { today } = useHotel();
  const [result, setResult] = useState<Result>();
  const named = { day: useFormat().day(day) };
  const assign = useAction(async () => {
    const done = await commit('POST /desk/rooms/assign-arrivals', { day }, { about: 'entry', failure: TEXTS.failure });
    await refresh('GET /desk/chart', 'GET /desk/today');
    if (done.split.length + done.unplaced.length > 0) setResult(done);
    else notices.success(done.assigned > 0 ? t(TEXTS.assigned, { n: done.assigned }) : t(TEXTS.nobody, named));
  });
  return (
    <>
      <Button
        variant="default"
        leftSection={<KeyRound />}
        {...look}
        loading={assign.isBusy}
        onClick={() => assign.run()}
      >
        {day === today ? t(TEXTS.assign) : t(TEXTS.assignOn, named)}
      </Button>
      {result && <ResultDialog {...named} result={result} onClose={() => setResult(undefined)} />}
    </>
  );
}
