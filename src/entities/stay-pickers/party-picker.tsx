import { Button, CloseButton, Group, Modal, SimpleGrid, Stack, Text } from '@mantine/core';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Party } from '@contract/api/itinerary';
import { MAX_ADULTS_PER_ROOM, MAX_CHILD_AGE, MAX_CHILDREN_PER_ROOM, MAX_ROOMS_PER_BOOKING } from '@contract/limits';
import { CounterRow } from '@/components/counter';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { TWO_ADULTS } from './draft';

const TEXTS = {
  adults: { ru: 'Взрослые', en: 'Adults' },
  children: { ru: 'Дети', en: 'Children' },
  childRule: { ru: 'До {age} лет включительно — бесплатно', en: 'Free up to the age of {age}' },
  howOld: { ru: 'Сколько лет ребёнку?', en: 'How old is the child?' },
  ageRule: {
    ru: 'Укажите возраст на день заезда. Дети до {age} лет включительно живут бесплатно без отдельной кровати, старшие считаются взрослыми. Кроватка для детей до {cotAge} лет включительно бесплатна.',
    en: 'Choose their age on arrival. Children up to {age} stay free without a bed of their own; older ones count as adults. A cot is free up to the age of {cotAge}.',
  },
  age: {
    ru: '{age, plural, =0 {до года} one {# год} few {# года} other {# лет}}',
    en: '{age, plural, =0 {under 1} one {# year} other {# years}}',
  },
  room: { ru: 'Номер {n}', en: 'Room {n}' },
  removeRoom: { ru: 'Убрать номер {n}', en: 'Remove room {n}' },
  addRoom: { ru: 'Добавить номер', en: 'Add a room' },
} satisfies Texts;

const AGES = Array.from({ length: MAX_CHILD_AGE + 1 }, (_, age) => age);

/** Who stays in one room. A child is added by choosing an age, so no price rests on a guessed one. */
export function PartyPicker({ party, onChange }: { party: Party; onChange: (party: Party) => void }): ReactNode {
  const t = useT();
  const { free_up_to_age: age, cot_up_to_age: cotAge } = useHotel().child_rules;
  const { adults, children = [] } = party;
  const [askedChild, setAskedChild] = useState<number | null>(null);

  function setAge(years: number): void {
    onChange({ adults, children: children.toSpliced(askedChild ?? 0, 1, years) });
    setAskedChild(null);
  }

  return (
    <Stack gap="sm">
      <CounterRow
        label={t(TEXTS.adults)}
        value={adults}
        min={1}
        max={MAX_ADULTS_PER_ROOM}
        onChange={(count) => onChange({ adults: count, children })}
      />
      <CounterRow
        label={t(TEXTS.children)}
        hint={t(TEXTS.childRule, { age })}
        value={children.length}
        max={MAX_CHILDREN_PER_ROOM}
        opensDialog
        onChange={(count) =>
          count > children.length
            ? setAskedChild(children.length)
            : onChange({ adults, children: children.slice(0, count) })
        }
      />
      {children.length > 0 && (
        <Group gap="xs">
          {children.map((years, index) => (
            <Button key={index} variant="light" size="sm" radius="xl" onClick={() => setAskedChild(index)}>
              {t(TEXTS.age, { age: years })}
            </Button>
          ))}
        </Group>
      )}
      <Modal opened={askedChild !== null} onClose={() => setAskedChild(null)} title={t(TEXTS.howOld)} size="42rem">
        <Text c="dimmed" mb="md">
          {t(TEXTS.ageRule, { age, cotAge })}
        </Text>
        <SimpleGrid cols={{ base: 3, sm: 6 }} spacing="xs">
          {AGES.map((years) => (
            <Button key={years} variant={years <= age ? 'light' : 'default'} px={0} onClick={() => setAge(years)}>
              {t(TEXTS.age, { age: years })}
            </Button>
          ))}
        </SimpleGrid>
      </Modal>
    </Stack>
  );
}

/** The guests of each room, with rooms to add and remove. */
export function PartiesPicker({
  parties,
  onChange,
}: {
  parties: Party[];
  onChange: (parties: Party[]) => void;
}): ReactNode {
  const t = useT();
  return (
    <>
      {parties.map((party, index) => (
        <div key={index} role="group" aria-label={t(TEXTS.room, { n: index + 1 })}>
          {parties.length > 1 && (
            <Group justify="space-between">
              <Text fw={600} c="var(--accent-text)">
                {t(TEXTS.room, { n: index + 1 })}
              </Text>
              <CloseButton
                aria-label={t(TEXTS.removeRoom, { n: index + 1 })}
                onClick={() => onChange(parties.toSpliced(index, 1))}
              />
            </Group>
          )}
          <PartyPicker party={party} onChange={(changed) => onChange(parties.with(index, changed))} />
        </div>
      ))}
      {parties.length < MAX_ROOMS_PER_BOOKING && (
        <Button variant="light" leftSection={<Plus />} onClick={() => onChange([...parties, TWO_ADULTS])}>
          {t(TEXTS.addRoom)}
        </Button>
      )}
    </>
  );
}
