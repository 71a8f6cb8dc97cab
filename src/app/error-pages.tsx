import { Button, Group } from '@mantine/core';
import { Compass, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { Page, Panel } from '@/components/page';
import { Empty } from '@/components/states';
import { COMMON } from '@/i18n/common';
import { useT, type Texts } from '@/i18n/translate';

const TEXTS = {
  notFound: { ru: 'Страница не найдена', en: 'Page not found' },
  wrongDoor: { ru: 'Кажется, это не та дверь', en: 'This seems to be the wrong door' },
  notFoundHint: { ru: 'Такой страницы нет, или она переехала.', en: 'There is no such page, or it has moved.' },
  noAccess: { ru: 'Нет доступа', en: 'No access' },
  closedDoor: { ru: 'Эта дверь закрыта', en: 'This door is closed' },
  noAccessHint: { ru: 'У вас нет доступа к этой странице.', en: 'Your account does not have access to this page.' },
  toHome: { ru: 'На главную', en: 'Home page' },
} satisfies Texts;

function WaysOut(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const [query] = useSearchParams();
  return (
    <Group justify="center">
      {!query.has('noGoBack') && (
        <Button variant="default" onClick={() => navigate(-1)}>
          {t(COMMON.back)}
        </Button>
      )}
      <Button component={Link} to="/dashboard">
        {t(TEXTS.toHome)}
      </Button>
    </Group>
  );
}

export function NotFoundPage(): ReactNode {
  const t = useT();
  return (
    <Page narrow title={t(TEXTS.notFound)}>
      <Panel>
        <Empty icon={Compass} title={t(TEXTS.wrongDoor)} hint={t(TEXTS.notFoundHint)}>
          <WaysOut />
        </Empty>
      </Panel>
    </Page>
  );
}

export function NoAccessPage(): ReactNode {
  const t = useT();
  return (
    <Page narrow title={t(TEXTS.noAccess)}>
      <Panel>
        <Empty icon={Lock} title={t(TEXTS.closedDoor)} hint={t(TEXTS.noAccessHint)}>
          <WaysOut />
        </Empty>
      </Panel>
    </Page>
  );
}
