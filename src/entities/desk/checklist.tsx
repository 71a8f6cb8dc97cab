import { Button } from '@mantine/core';
import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Checklist } from '@contract/api/first-run';
import { type Chore, IMPORTANT_CHORES } from '@contract/first-run';
import type { Text } from '@contract/language';
import { may } from '@contract/permissions';
import { Callout } from '@/components/callout';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { type Reply, useApi } from '@/lib/use-api';
import { useUser } from '@/lib/user';

export const CHORE_NAMES: Record<Chore, Text> = {
  costs: { ru: 'Скидки и расходы', en: 'Discounts and costs' },
  address: { ru: 'Адрес в интернете', en: 'The public address' },
  payments: { ru: 'Онлайн-оплата', en: 'Online payment' },
  calls: { ru: 'Звонки и SMS', en: 'Calls and SMS' },
  mail: { ru: 'Почта', en: 'Mail' },
  company: { ru: 'Реквизиты', en: 'Company details' },
  legal: { ru: 'Правила и согласия', en: 'Legal texts' },
  photos: { ru: 'Фото номеров', en: 'Photos of the rooms' },
  taxes: { ru: 'Налоги', en: 'Taxes' },
  staff: { ru: 'Сотрудники', en: 'Staff' },
  kiosk: { ru: 'Киоск', en: 'A kiosk' },
  channels: { ru: 'Другие каналы продаж', en: 'Other sales channels' },
  import: { ru: 'Прежние брони', en: 'Existing bookings' },
};

const TEXTS = {
  unfinished: { ru: 'Настройка отеля не закончена', en: 'The hotel is not fully set up' },
  open: { ru: 'Что осталось', en: 'See what is left' },
} satisfies Texts;

export const isImportant = (chore: Chore): boolean => IMPORTANT_CHORES.some((important) => important === chore);

export function useChecklist(isWanted = true): Reply<Checklist> {
  return useApi('GET /desk/checklist', isWanted ? undefined : null, { live: ['settings', 'kiosks'], quiet: true });
}

/** Reminds a manager of important set-up steps that are left. It is not shown in a demo. */
export function ChecklistHint(): ReactNode {
  const [t, user, { sandbox }] = [useT(), useUser(), useHotel()];
  const { data = [] } = useChecklist(may(user, 'settings') && !sandbox);
  const left = data.filter(({ chore, state }) => state === 'left' && isImportant(chore));
  if (left.length === 0) return null;
  return (
    <Callout
      icon={ListChecks}
      title={t(TEXTS.unfinished)}
      actions={
        <Button component={Link} to="/desk/settings/checklist" variant="default">
          {t(TEXTS.open)}
        </Button>
      }
    >
      {left.map(({ chore }) => t(CHORE_NAMES[chore])).join(' · ')}
    </Callout>
  );
}
