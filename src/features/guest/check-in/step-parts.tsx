import { Button } from '@mantine/core';
import { Info, UserRoundPen } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { TROUBLE_NAMES } from '@contract/traveller-words';
import { Callout } from '@/components/callout';
import { PhoneButton } from '@/entities/booking-view/phone-dialog';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { CHECK_IN_PATH } from '@/lib/paths';
import type { StepProps } from './step-props';

const TEXTS = {
  troubles: {
    ru: 'Это решит администратор, а пока можно продолжать.',
    en: 'Reception will settle this. You can carry on meanwhile.',
  },
  edit: { ru: 'Изменить анкету', en: 'Edit guest details' },
} satisfies Texts;

export function OnMyPhone({ room, byRoom, label }: StepProps & { label: string }): ReactNode {
  return (
    <PhoneButton
      // A photo's arrival closes the QR code.
      key={String(room.request?.has_photo ?? false)}
      size="lg"
      label={label}
      ask={() => api('POST /arrival/handoff', byRoom)}
      path={(token) => `${CHECK_IN_PATH}?qr=${token}`}
    />
  );
}

export function Troubles({ room: { troubles } }: StepProps): ReactNode {
  const t = useT();
  if (troubles.length === 0) return null;
  return (
    <Callout icon={Info} title={troubles.map((trouble) => t(TROUBLE_NAMES[trouble])).join('. ')}>
      {t(TEXTS.troubles)}
    </Callout>
  );
}

export function EditPeopleButton({ room }: StepProps): ReactNode {
  const [t, { pathname, search }] = [useT(), useLocation()];
  return (
    room.can_edit && (
      <Button
        component={Link}
        to={`${pathname}${search}&guests=list`}
        size="lg"
        variant="default"
        leftSection={<UserRoundPen />}
      >
        {t(TEXTS.edit)}
      </Button>
    )
  );
}

/** Runs `work` once, as the step appears, if `isWanted`. */
export function useOnArriving(isWanted: boolean, work: () => Promise<void>): void {
  const run = useEffectEvent(() => isWanted && void work());
  useEffect(() => void run(), []);
}
