import { BookOpen, CarTaxiFront, ConciergeBell, type LucideIcon, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { Contacts } from '@contract/api/content';
import type { Guide } from '@contract/api/guide';
import type { Services } from '@contract/api/orders-catalog';
import type { Text } from '@contract/language';
import { Directions } from '@/components/directions';
import { Page } from '@/components/page';
import { Loaded } from '@/components/states';
import { phoneWay, Ways } from '@/components/ways';
import { SHOPS } from '@/entities/orders/shops';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import { Essentials } from './essentials';
import styles from './guide.module.css';
import { RestaurantMenu, SpaMenu } from './menus';
import { Banner, OrderButton, PriceList } from './price-list';

const TEXTS = {
  title: { ru: 'Об отеле', en: 'Hotel guide' },
  parts: { ru: 'Разделы путеводителя', en: 'Guide sections' },
  essentials: { ru: 'Главное', en: 'Essentials' },
  taxi: { ru: 'Такси', en: 'Taxi' },
  map: { ru: 'Карта', en: 'Map' },
  rides: { ru: 'Машина от отеля', en: 'A car from the hotel' },
  localTaxi: { ru: 'Городское такси', en: 'Local taxis' },
} satisfies Texts;

interface Part {
  id: string;
  title: Text;
  icon: LucideIcon;
  /** Falsy where the hotel has nothing of the kind. */
  content: ReactNode;
}

function Parts({ guide, contacts, services }: { guide: Guide; contacts: Contacts; services?: Services }): ReactNode {
  const [t, { features }, [query]] = [useT(), useHotel(), useSearchParams()];
  const { extras = [], rides = [] } = services ?? {};
  const { map, directions, directions_url: url } = contacts;
  const all: Part[] = [
    {
      id: 'essentials',
      title: TEXTS.essentials,
      icon: BookOpen,
      content: <Essentials contacts={contacts} articles={guide.articles} />,
    },
    { ...SHOPS.food, id: 'restaurant', content: features.includes(SHOPS.food.feature) && <RestaurantMenu /> },
    { ...SHOPS.spa, id: 'spa', content: features.includes(SHOPS.spa.feature) && <SpaMenu /> },
    {
      id: 'services',
      title: SHOPS.service.title,
      icon: ConciergeBell,
      content: services && extras.length > 0 && (
        <>
          <Banner kind="service" shop={services} />
          <PriceList items={extras} />
        </>
      ),
    },
    {
      id: 'taxi',
      title: TEXTS.taxi,
      icon: CarTaxiFront,
      content: rides.length + guide.taxi.length > 0 && (
        <>
          <PriceList title={t(TEXTS.rides)} actions={<OrderButton kind="service" />} items={rides} />
          <Ways title={t(TEXTS.localTaxi)} ways={guide.taxi.map(phoneWay)} />
        </>
      ),
    },
    {
      id: 'map',
      title: TEXTS.map,
      icon: MapPin,
      content: (map || directions || url) && <Directions map={map} directions={directions} url={url} />,
    },
  ];
  const parts = all.filter(({ content }) => Boolean(content));
  const shown = parts.find(({ id }) => id === query.get('part')) ?? parts[0];
  return (
    <>
      {parts.length > 1 && (
        <nav className={styles.parts} aria-label={t(TEXTS.parts)}>
          {parts.map(({ id, title, icon: Icon }) => (
            <Link key={id} to={`?part=${id}`} replace aria-current={id === shown?.id ? 'page' : undefined}>
              <Icon />
              {t(title)}
            </Link>
          ))}
        </nav>
      )}
      {shown?.content}
    </>
  );
}

export function GuidePage(): ReactNode {
  const [t, { features, address }] = [useT(), useHotel()];
  const hasServices = features.includes(SHOPS.service.feature);
  const [guide, contacts] = [useApi('GET /guide'), useApi('GET /contacts')];
  const services = useApi('GET /services/list', hasServices ? undefined : null);
  const parts = (loaded: Guide, reach: Contacts): ReactNode =>
    hasServices ? (
      <Loaded reply={services}>{(list) => <Parts guide={loaded} contacts={reach} services={list} />}</Loaded>
    ) : (
      <Parts guide={loaded} contacts={reach} />
    );
  return (
    <Page title={t(TEXTS.title)} lead={address}>
      <Loaded reply={guide}>{(loaded) => <Loaded reply={contacts}>{(reach) => parts(loaded, reach)}</Loaded>}</Loaded>
    </Page>
  );
}
