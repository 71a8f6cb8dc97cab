import { Button, Group, Modal, Stack } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { CALL_FEATURE } from '@contract/sign-in';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { withRedirect } from '@/lib/paths';
import { platform } from '@/lib/platform';
import { useUser } from '@/lib/user';
import { MemberBenefits } from './member-benefits';

const TEXTS = {
  title: { ru: 'Участникам клуба — на {percent, number}% дешевле', en: 'Members pay {percent, number}% less' },
  lead: {
    ru: 'Войдите по звонку, и цены сразу снизятся. Это бесплатно, нужен только телефон.',
    en: 'Sign in with a quick call to see member prices straight away. It is free, and all we need is your phone number.',
  },
  accept: { ru: 'Войти и получить скидку', en: 'Sign in and save' },
  decline: { ru: 'Не сейчас', en: 'Not now' },
} satisfies Texts;

const SHOWN_KEY = 'member-offer-shown';
/** A kiosk's wipe reloads the page, so for the next guest this is false again. */
let wasShown = Boolean(platform.tabStorage?.getItem(SHOWN_KEY));

/** Invites a visitor to sign in, once a visit. */
export function MemberOfferPopup(): ReactNode {
  const t = useT();
  const user = useUser();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const { member_discount: percent, features } = useHotel();
  const [isOpen, setOpen] = useState(!wasShown && percent > 0 && features.includes(CALL_FEATURE));
  useEffect(() => {
    wasShown = true;
    platform.tabStorage?.setItem(SHOWN_KEY, '1');
  }, []);

  function accept(): void {
    setOpen(false);
    void navigate(withRedirect('/login', pathname + search));
  }

  return (
    <Modal opened={isOpen && !user} onClose={() => setOpen(false)} title={t(TEXTS.title, { percent })}>
      <Stack gap="lg">
        <p>{t(TEXTS.lead)}</p>
        <MemberBenefits />
        <Group>
          <Button size="lg" flex="1 1 auto" onClick={accept} data-autofocus>
            {t(TEXTS.accept)}
          </Button>
          <Button size="lg" flex="1 1 auto" variant="default" onClick={() => setOpen(false)}>
            {t(TEXTS.decline)}
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
