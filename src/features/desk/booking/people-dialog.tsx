import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import checkPeople from 'virtual:form/deskPeople';
import type { FormValues } from '@contract/api/index';
import { EXEMPTION_NAMES, TAX_EXEMPTIONS } from '@contract/tax-exemptions';
import { FieldGrid, SelectField, TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { roomAt } from './rooms';
import { type DialogProps, useCommand } from './use-command';

const TEXTS = {
  title: { ru: 'Кто живёт в номере', en: 'Who is staying in the room' },
  person: { ru: 'Гость {n}', en: 'Guest {n}' },
  exemption: { ru: 'Льгота по туристическому налогу', en: 'Exemption from tourist tax' },
  none: { ru: 'Нет', en: 'None' },
} satisfies Texts;

type People = FormValues<'deskPeople'>;

function PersonFields({ index }: { index: number }): ReactNode {
  const t = useT();
  return (
    <div role="group" aria-label={t(TEXTS.person, { n: index + 1 })}>
      <Text c="dimmed" size="sm" mb={4} aria-hidden>
        {t(TEXTS.person, { n: index + 1 })}
      </Text>
      <FieldGrid>
        {(['surname', 'name'] as const).map((part) => (
          <TextField
            key={part}
            name={`people[${index}].${part}`}
            kind="name"
            label={t(COMMON[part])}
            autoComplete="off"
          />
        ))}
      </FieldGrid>
    </div>
  );
}

export function PeopleDialog({ page, positions, onClose }: DialogProps): ReactNode {
  const t = useT();
  const { send, news } = useCommand(page);
  const [room] = useState(roomAt(page, positions?.[0]));
  if (!room) return null;
  const { position, people, tax_exemption, sold } = room;
  const places = Math.max(people.length, sold.adults + sold.children.length);

  function save(values: People): Promise<unknown> {
    // An incomplete name is sent as it is: the server's refusal says which part is missing.
    const named = (values.people ?? []).flatMap((person) => (person ? [person as Required<typeof person>] : []));
    return send('POST /desk/booking/people', { position, people: named, tax_exemption: values.tax_exemption ?? null });
  }

  return (
    <FormDialog<People>
      title={t(TEXTS.title)}
      submitLabel={t(COMMON.save)}
      check={checkPeople}
      initialValues={{ people, tax_exemption: tax_exemption ?? undefined }}
      onSubmit={save}
      onClose={onClose}
    >
      {news}
      <b>{room.title}</b>
      <div>
        {Array.from({ length: places }, (_, index) => (
          <PersonFields key={index} index={index} />
        ))}
        <SelectField
          name="tax_exemption"
          label={t(TEXTS.exemption)}
          options={[
            { value: '', label: t(TEXTS.none) },
            ...TAX_EXEMPTIONS.map((value) => ({ value, label: t(EXEMPTION_NAMES[value]) })),
          ]}
        />
      </div>
    </FormDialog>
  );
}
