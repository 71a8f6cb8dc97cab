import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { LinkState } from '@contract/api/link';
import { may } from '@contract/permissions';
import { Panel } from '@/components/page';
import { Problem } from '@/components/problem';
import { ProviderForm } from '@/entities/provider-keys/provider-form';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import { useAction } from '@/lib/use-action';
import { refresh } from '@/lib/use-api';
import { useUser } from '@/lib/user';
import { ByHand, OnlyHere, Troubles, Waiting } from './link-lists';
import { Matching, PartButton } from './link-matching';
import { PretendBookings } from './link-pretend';
import { LinkStatus, ReadOnlySwitch } from './link-status';
import styles from './link.module.css';
import { readLinkNow, useLink } from './use-link';

const TEXTS = {
  offer: {
    ru: 'Продаёте номера через TravelLine? Подключите его, и гости с любых площадок смогут заселяться и платить на киоске. Номера и цены по-прежнему ведутся в TravelLine.',
    en: 'Do you sell through TravelLine? Connect it, and guests from any travel site can check in and pay at the kiosk. Rooms and prices stay in TravelLine.',
  },
  untried: {
    ru: 'Подключение сделано по документации и ещё не проверялось на настоящем TravelLine. Начните с режима «Только читать».',
    en: 'The link is built from the documentation, and has not been tested with the live service. Begin with “Read only”.',
  },
  pretend: {
    ru: 'В пробном отеле TravelLine учебный. Он возьмёт на себя продажу всех категорий, пока вы его не отключите.',
    en: 'A trial has a pretend TravelLine. It sells every category until you disconnect it.',
  },
  stranded: {
    ru: 'TravelLine не подключён, а категории с ним связаны: {names}. Foyer их не продаёт, и новые брони не приходят. Подключите TravelLine снова или верните категории в продажу.',
    en: 'TravelLine is not connected, yet these categories are linked to it: {names}. Foyer does not sell them, and no new bookings arrive. Connect it again, or put them back on sale.',
  },
  takeBack: { ru: 'Вернуть в продажу', en: 'Put back on sale' },
  takeBackTitle: { ru: 'Вернуть категории в продажу?', en: 'Put the categories back on sale?' },
  takeBackHint: {
    ru: 'Сначала закройте их продажу в TravelLine и внесите сюда брони, которых здесь ещё нет. Иначе один номер могут продать дважды.',
    en: 'First take them off sale in TravelLine, and add any bookings that are missing here. Otherwise a room may be sold twice.',
  },
  connect: { ru: 'Подключить учебный TravelLine', en: 'Connect the pretend TravelLine' },
} satisfies Texts;

function Stranded({ stranded }: Pick<LinkState, 'stranded'>): ReactNode {
  const t = useT();
  return (
    <div className={styles.stack}>
      <Problem>{t(TEXTS.stranded, { names: stranded.map(({ name }) => name).join(', ') })}</Problem>
      <PartButton
        categories={stranded}
        label={t(TEXTS.takeBack)}
        title={t(TEXTS.takeBackTitle)}
        hint={t(TEXTS.takeBackHint)}
      />
    </div>
  );
}

function Offer({ is_read_only, stranded }: LinkState): ReactNode {
  const [t, { sandbox }] = [useT(), useHotel()];
  const connect = useAction(() => api('POST /sandbox/link/connect').then(readLinkNow));
  return (
    <Panel title="TravelLine">
      {stranded.length > 0 && <Stranded stranded={stranded} />}
      <div className={styles.halves}>
        <div className={styles.stack}>
          <p>{t(TEXTS.offer)}</p>
          <p className={styles.hint}>{t(sandbox ? TEXTS.pretend : TEXTS.untried)}</p>
        </div>
        <div className={styles.stack}>
          {sandbox ? (
            <Button variant="default" className={styles.last} loading={connect.isBusy} onClick={() => connect.run()}>
              {t(TEXTS.connect)}
            </Button>
          ) : (
            <>
              <ReadOnlySwitch isOn={is_read_only} />
              <ProviderForm provider="travelline" onSaved={() => void refresh('GET /desk/link')} />
            </>
          )}
        </div>
      </div>
    </Panel>
  );
}

/** The link to the system that the hotel sells through. Tasks for staff come first, and the status last. */
export function LinkPanel(): ReactNode {
  const { data, error } = useLink();
  const maySetUp = may(useUser(), 'settings');
  if (!data) return error && <Problem>{error.message}</Problem>;
  const { connection, is_read_only, by_hand } = data;
  return (
    <>
      {connection && <LinkStatus connection={connection} isReadOnly={is_read_only} />}
      {!connection && maySetUp && <Offer {...data} />}
      <ByHand writes={by_hand} />
      {connection && (
        <>
          <Troubles troubles={connection.troubles} />
          <Waiting writes={connection.waiting} />
          {connection.is_pretend && <PretendBookings roomTypes={connection.room_types} />}
          <Matching connection={connection} />
          <OnlyHere bookings={connection.only_here} />
        </>
      )}
    </>
  );
}
