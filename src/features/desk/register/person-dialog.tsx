import { Button, Modal } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Documents, SeenRegistration } from '@contract/api/register';
import type { Traveller } from '@contract/traveller-schema';
import { DialogActions } from '@/components/dialog-actions';
import { SubmitButton } from '@/components/form/schema-form';
import { Problem } from '@/components/problem';
import { TravellerForm } from '@/entities/travellers/traveller-form';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { isRefusal } from '@/lib/api-error';
import { commit } from '@/lib/commit';
import { refresh } from '@/lib/use-api';
import { useReturnFocus } from '@/lib/use-return-focus';

const TEXTS = {
  add: { ru: 'Новый гость', en: 'Add a guest' },
  edit: { ru: 'Данные гостя', en: 'The guest’s details' },
  overtaken: {
    ru: 'Пока вы вводили данные, анкету изменил кто-то другой. Если сохранить ещё раз, данные этого гостя заменятся вашими.',
    en: 'Someone else changed the registration while you were typing. Saving again replaces this guest’s details with yours.',
  },
} satisfies Texts;

export const seenOf = ({ id, revision }: SeenRegistration): SeenRegistration => ({ id, revision });

export const readRegistration = (): Promise<void> => refresh('GET /desk/registration');

interface PersonDialogProps {
  room: { number_booking: string; position: number };
  /** The registration as the page has it now. */
  current: Documents | null;
  /** With none, a guest is added. */
  person?: Documents['people'][number];
  onClose: () => void;
}

/** Mount it to open it. */
export function PersonDialog({ room, current, person, onClose }: PersonDialogProps): ReactNode {
  const t = useT();
  const [opened] = useState(current);
  const [wasRefused, setRefused] = useState(false);
  useReturnFocus(true);

  async function save(details: Traveller): Promise<void> {
    // The current version is safe to send for a new guest, and after a refusal, which has shown staff the other change.
    const seen = person && !wasRefused ? opened : current;
    const place = seen?.people.find(({ id }) => id === person?.id)?.place;
    try {
      await commit(
        'POST /desk/registration/person',
        { ...room, registration: seen && seenOf(seen), place, person: details },
        { about: 'entry' },
      );
    } catch (error) {
      if (isRefusal(error, 'stale_version')) setRefused(true);
      throw error;
    } finally {
      await readRegistration();
    }
    onClose();
  }

  return (
    <Modal opened size="52rem" title={t(person ? TEXTS.edit : TEXTS.add)} closeOnClickOutside={false} onClose={onClose}>
      <TravellerForm initial={person?.details} allowsGaps onSubmit={save}>
        <DialogActions summary={wasRefused && person && <Problem>{t(TEXTS.overtaken)}</Problem>}>
          <Button variant="default" onClick={onClose}>
            {t(COMMON.back)}
          </Button>
          <SubmitButton size="md">{t(COMMON.save)}</SubmitButton>
        </DialogActions>
      </TravellerForm>
    </Modal>
  );
}
