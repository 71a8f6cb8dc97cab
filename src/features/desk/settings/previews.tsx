import type { Language } from '@contract/language';
import { Ways } from '@/components/ways';
import { Eye, Mail } from 'lucide-react';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { isDay } from '@contract/dates';
import { LANGUAGES } from '@contract/language';
import { offerDates } from '@contract/offer-dates';
import type { Allergen } from '@contract/orders';
import { asGroup, asList, asString, groupsAt, textIn } from '@contract/setting-paths';
import lobby from '@/assets/lobby.svg';
import { Article } from '@/components/article';
import { Choices } from '@/components/choices';
import { Logo } from '@/components/logo';
import { Panel } from '@/components/page';
import { Picture } from '@/components/picture';
import { Prose } from '@/components/prose';
import { phoneWay } from '@/components/ways';
import { CategoryCard } from '@/entities/booking-flow/category-card';
import { OfferCard } from '@/entities/offers/offer-parts';
import { dishFacts } from '@/entities/orders/dish-facts';
import { ItemCard } from '@/entities/orders/item-card';
import { WORDS } from '@/entities/orders/texts';
import type { PreviewName } from '@/entities/settings/form';
import { useFormat } from '@/i18n/format';
import { InLanguage, type Texts, useLanguage, useT } from '@/i18n/translate';
import { readableBrand } from '@/lib/brand';
import { HotelContext, useHotel } from '@/lib/hotel';
import { ChatPreview, RobotStepPreview } from './chat-preview';
import { numberOf, pictureOf, type Shown, sumOf, useTexts } from './preview-values';
import styles from './previews.module.css';
import { PricePreview } from './price-preview';
import { ExtraPreview, LoyaltyPreview, MealPreview, PromoPreview } from './sale-previews';

const TEXTS = {
  title: { ru: 'Так увидит гость', en: 'What guests will see' },
  language: { ru: 'Язык предпросмотра', en: 'The preview’s language' },
  welcome: { ru: 'Добро пожаловать', en: 'Welcome' },
  book: { ru: 'Забронировать номер', en: 'Book a room' },
  basePrice: { ru: 'Ночь без сезонов и тарифов', en: 'A night, before seasons and rates' },
  hidden: { ru: 'Сейчас скрыто от гостей', en: 'It is hidden from guests now' },
  ended: { ru: 'Срок закончился, и гости его не видят', en: 'It has ended, and guests do not see it' },
  phones: { ru: 'Телефоны и почта', en: 'Phones and email' },
} satisfies Texts;

function Welcome({ group }: Shown): ReactNode {
  const [t, saved, { text, name }] = [useT(), useHotel(), useTexts(group)];
  const { color, logo, cover } = asGroup(group.brand);
  const brand = { ...saved.brand, logo: pictureOf(logo) };
  const style: CSSProperties = {
    background: /^#[\da-f]{6}$/i.test(asString(color)) ? readableBrand(asString(color)) : undefined,
  };
  return (
    <div className={styles.welcome}>
      <Picture src={pictureOf(cover)} fallback={lobby} />
      <HotelContext value={{ ...saved, name, brand }}>
        <Logo />
      </HotelContext>
      <p>
        <strong>{t(TEXTS.welcome)}</strong>
        {text('tagline')}
      </p>
      <span className={styles.button} style={style}>
        {t(TEXTS.book)}
      </span>
    </div>
  );
}

function Room({ group }: Shown): ReactNode {
  const [t, format, language, { text, name }] = [useT(), useFormat(), useLanguage(), useTexts(group)];
  const category = {
    id: asString(group.id),
    name,
    description: text('description'),
    photos: asList(group.photos).flatMap((photo) => pictureOf(photo) ?? []),
    area: numberOf(group.area),
    adults: numberOf(group.adults) ?? 0,
    children: numberOf(group.children) ?? 0,
    extra_beds: numberOf(group.extraBeds) ?? 0,
    beds: [],
    amenities: asList(group.amenities)
      .map((amenity) => textIn(amenity, language))
      .filter(Boolean),
  };
  return (
    <CategoryCard key={category.photos.join()} category={category} left={null}>
      <p className={styles.price}>
        {t(TEXTS.basePrice)} <strong>{format.money(sumOf(group.price))}</strong>
      </p>
    </CategoryCard>
  );
}

function Goods({ group, kind }: Shown & { kind: PreviewName }): ReactNode {
  const [t, format, { text, name }] = [useT(), useFormat(), useTexts(group)];
  const fares = groupsAt(group, 'places').map(({ price }) => sumOf(price));
  const price = fares.length > 0 ? Math.min(...fares) : sumOf(group.price);
  const item = {
    id: asString(group.id),
    name,
    description: text('description'),
    picture: pictureOf(group.picture),
    price,
    available: true,
  };
  const facts: Partial<Record<PreviewName, string>> = {
    dish: dishFacts(
      {
        ...item,
        grams: numberOf(group.grams),
        kcal: numberOf(group.kcal),
        allergens: asList(group.allergens) as Allergen[],
      },
      t,
    ),
    treatment: format.count('minutes', numberOf(group.minutes) ?? 0),
    ride: t(WORDS.seats, { n: numberOf(group.seats) ?? 0 }),
  };
  return (
    <>
      <ItemCard
        item={item}
        facts={facts[kind]}
        price={fares.length > 1 ? t(WORDS.from, { sum: format.money(price) }) : undefined}
      />
      {!group.available && <p className={styles.note}>{t(TEXTS.hidden)}</p>}
    </>
  );
}

function Offer({ group }: Shown): ReactNode {
  const [t, { today }, { text, name, markdown }] = [useT(), useHotel(), useTexts(group)];
  const dates = offerDates({ from: asString(group.from), to: asString(group.to) }, today);
  const [from = null, to = null] = [dates.from, dates.to].map((day) => (day && isDay(day) ? day : null));
  const offer = {
    id: 0,
    title: name,
    summary: text('summary'),
    badge: text('badge'),
    picture: pictureOf(group.picture),
    from,
    to,
    current: (from ?? today) <= today,
    link: null,
    promo: null,
  };
  return (
    <>
      <OfferCard offer={offer}>{text('text') && <Prose markdown={markdown('text')} />}</OfferCard>
      {to !== null && to < today && <p className={styles.note}>{t(TEXTS.ended)}</p>}
    </>
  );
}

function Story({ group }: Shown): ReactNode {
  const { name, markdown } = useTexts(group);
  return <Article title={name} text={markdown('text')} picture={pictureOf(group.picture)} />;
}

function Contacts({ group }: Shown): ReactNode {
  const [t, language, { markdown }] = [useT(), useLanguage(), useTexts(group)];
  const phones = groupsAt(group, 'contacts.phones').map(({ title, number, note }) =>
    phoneWay({ title: textIn(title, language), number: asString(number), note: textIn(note, language) }),
  );
  const emails = groupsAt(group, 'contacts.emails').map(({ title, address }) => ({
    icon: Mail,
    href: `mailto:${asString(address)}`,
    value: asString(address),
    note: textIn(title, language),
  }));
  const directions = markdown('contacts.directions');
  return (
    <>
      <Ways title={t(TEXTS.phones)} ways={[...phones, ...emails]} />
      {directions && (
        <Panel>
          <Prose markdown={directions} />
        </Panel>
      )}
    </>
  );
}

const PREVIEWS = {
  welcome: Welcome,
  prices: PricePreview,
  room: Room,
  dish: Goods,
  treatment: Goods,
  service: Goods,
  ride: Goods,
  offer: Offer,
  article: Story,
  contacts: Contacts,
  meal: MealPreview,
  extra: ExtraPreview,
  promo: PromoPreview,
  loyalty: LoyaltyPreview,
  chat: ChatPreview,
  robotStep: RobotStepPreview,
};

/** The draft of the hotel or of one item, drawn by the guests' own components. */
export function Preview({ kind, group }: Shown & { kind: PreviewName }): ReactNode {
  const [t, own] = [useT(), useLanguage()];
  const [chosen, choose] = useState<Language>();
  const [language, Drawn] = [chosen ?? own, PREVIEWS[kind]];
  return (
    <section className={styles.preview} aria-label={t(TEXTS.title)}>
      <header>
        <h2>
          <Eye />
          {t(TEXTS.title)}
        </h2>
        <Choices
          look="pills"
          hideLabel
          label={t(TEXTS.language)}
          options={LANGUAGES.map((value) => ({ value, label: value.toUpperCase() }))}
          value={language}
          onChange={choose}
        />
      </header>
      <div className={styles.screen} lang={language}>
        <InLanguage language={language}>
          <Drawn kind={kind} group={group} />
        </InLanguage>
      </div>
    </section>
  );
}
