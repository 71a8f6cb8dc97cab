import { Button } from '@mantine/core';
import { BedDouble, ConciergeBell, Pencil, ReceiptText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { UserInfo } from '@contract/api/profile';
import { Page, Panel } from '@/components/page';
import { Empty } from '@/components/states';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useUser } from '@/lib/user';
import { DownloadMyDataButton } from './download-my-data-button';
import { EditProfileDialog } from './edit-profile-dialog';
import { Membership } from './membership';
import { MyStay } from './my-stay';
import { PointsHistory } from './points-history';
import styles from './profile.module.css';
import { SavedCards } from './saved-cards';
import { Trips } from './trips';

const TEXTS = {
  hello: { ru: 'Здравствуйте, {name}', en: 'Welcome, {name}' },
  helloStranger: { ru: 'Добро пожаловать', en: 'Welcome' },
  book: { ru: 'Забронировать номер', en: 'Book a room' },
  orders: { ru: 'Мои заказы', en: 'My orders' },
  account: { ru: 'Ваши данные', en: 'Your details' },
  edit: { ru: 'Изменить данные', en: 'Edit details' },
  complete: { ru: 'Заполнить профиль', en: 'Complete your profile' },
  staff: { ru: 'Вы вошли как сотрудник', en: 'You are signed in as staff' },
  staffHint: { ru: 'Карта, баллы и поездки есть только у гостей.', en: 'Only guests have a card, points and trips.' },
  toDesk: { ru: 'Открыть стойку', en: 'Open the desk' },
} satisfies Texts;

function Details({ user }: { user: UserInfo }): ReactNode {
  const t = useT();
  const [isEditing, setEditing] = useState(false);
  return (
    <Panel title={t(TEXTS.account)}>
      <Button variant="default" leftSection={<Pencil />} onClick={() => setEditing(true)}>
        {t(user.status === 'new' ? TEXTS.complete : TEXTS.edit)}
      </Button>
      <DownloadMyDataButton />
      {isEditing && <EditProfileDialog user={user} onClose={() => setEditing(false)} />}
    </Panel>
  );
}

export function ProfilePage(): ReactNode {
  const t = useT();
  const user = useUser();
  const { features } = useHotel();
  if (!user) return null;
  const title = user.name ? t(TEXTS.hello, { name: user.name }) : t(TEXTS.helloStranger);
  if (user.level === null) {
    return (
      <Page narrow title={title}>
        <Panel>
          <Empty icon={ConciergeBell} title={t(TEXTS.staff)} hint={t(TEXTS.staffHint)}>
            <Button component={Link} to="/desk">
              {t(TEXTS.toDesk)}
            </Button>
          </Empty>
        </Panel>
      </Page>
    );
  }

  const actions = (
    <>
      {features.includes('orders') && (
        <Button component={Link} to="/orders/index" variant="default" leftSection={<ReceiptText />}>
          {t(TEXTS.orders)}
        </Button>
      )}
      <Button component={Link} to="/book/index" leftSection={<BedDouble />}>
        {t(TEXTS.book)}
      </Button>
    </>
  );
  return (
    <Page title={title} actions={actions}>
      <MyStay />
      <Membership user={user} level={user.level} />
      <div className={styles.columns}>
        <div>
          <Trips />
        </div>
        <div>
          <PointsHistory />
          <SavedCards />
          <Details user={user} />
        </div>
      </div>
    </Page>
  );
}
