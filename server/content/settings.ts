import Type, { type Static } from 'typebox';
import { FEEDBACK_AREAS } from '@contract/api/content';
import { isDay } from '@contract/dates';
import {
  Choice,
  Email,
  File,
  Group,
  Label,
  List,
  Pattern,
  Picture,
  repeatedIds,
  Switch,
  Text,
  Url,
  Whole,
  type Problem,
} from '../hotel/fields';
import type { Hotel } from '../hotel/schema';

const OfferDay = Type.Optional(Pattern(/^(\d{4}-)?\d\d-\d\d$/, 'a date: 06-30 for every year, or 2027-06-30'));
const Offer = Group({
  id: Whole(1, 999_999),
  title: Text(),
  summary: Text({ default: '' }),
  text: Text({ default: '', description: 'Markdown' }),
  badge: Text({ default: '' }),
  picture: Type.Optional(Picture()),
  from: OfferDay,
  to: OfferDay,
  promo: Type.Optional(Label({ description: 'One of promoCodes' })),
});
export type Offer = Static<typeof Offer>;

const Markdown = Type.Optional(File(['md', 'markdown', 'txt']));
const LegalFiles = Group({ ru: Markdown, en: Markdown }, { default: {} });

export const contentSettings = {
  offers: List(Offer),
  contacts: Group(
    {
      phones: List(Group({ title: Text(), number: Label(), note: Text({ default: '' }) })),
      emails: List(Group({ title: Text(), address: Email() })),
      hours: List(Group({ title: Text(), time: Text() })),
      links: List(Group({ title: Text(), url: Url() })),
      map: Type.Optional(Picture()),
      directions: Text({ default: '', description: 'Markdown' }),
      directionsUrl: Type.Optional(Url({ description: 'The hotel on an online map' })),
    },
    { default: {} },
  ),
  feedback: Group(
    {
      enabled: Switch(true),
      areas: List(Choice(FEEDBACK_AREAS), { default: [...FEEDBACK_AREAS] }),
      perHour: Type.Optional(Whole(1, 100_000, { description: 'From one address or kiosk' })),
    },
    { default: {} },
  ),
  legal: Group({ rules: LegalFiles, terms: LegalFiles, privacy: LegalFiles }, { default: {} }),
};

export const isYearly = (day: string | undefined): day is string => day?.length === 'MM-dd'.length;

const LEAP_YEAR = 2028;

function checkDates({ from, to }: Offer, path: Problem['path']): Problem[] {
  for (const [key, day] of Object.entries({ from, to })) {
    if (day !== undefined && !isDay(isYearly(day) ? `${LEAP_YEAR}-${day}` : day)) {
      return [{ path: [...path, key], message: `expected a date that exists; found "${day}"` }];
    }
  }
  if (isYearly(from) !== isYearly(to)) {
    const message = 'expected both from and to without a year, for an offer that returns every year';
    return [{ path: [...path, to === undefined ? 'from' : 'to'], message }];
  }
  const isReversed = from !== undefined && to !== undefined && to.length > 'MM-dd'.length && to < from;
  return isReversed ? [{ path: [...path, 'to'], message: `expected a date on or after ${from}` }] : [];
}

export function checkContent({ offers }: Hotel): Problem[] {
  return [
    ...repeatedIds(
      offers.map(({ id }) => ({ id: String(id) })),
      'offers',
    ),
    ...offers.flatMap((offer, index) => checkDates(offer, ['offers', index])),
  ];
}
