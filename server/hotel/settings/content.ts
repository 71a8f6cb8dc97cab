import Type, { type Static } from 'typebox';
import { FEEDBACK_AREAS } from '@contract/api/content';
import {
  Choice,
  Email,
  File,
  Group,
  Label,
  List,
  Picture,
  type Problem,
  repeatedIds,
  Switch,
  Text,
  unknownId,
  Url,
  Whole,
} from './fields';
import { foldCode } from './promos';
import type { Hotel } from './schema';
import { checkDaysExist, checkSeason, isYearly, SeasonDay } from './seasons';

const Offer = Group({
  id: Whole(1, 999_999),
  title: Text(),
  summary: Text({ default: '' }),
  text: Text({ default: '', description: 'Markdown' }),
  badge: Text({ default: '' }),
  picture: Type.Optional(Picture()),
  from: Type.Optional(SeasonDay),
  to: Type.Optional(SeasonDay),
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
  legal: Group(
    {
      rules: LegalFiles,
      terms: LegalFiles,
      privacy: LegalFiles,
      personalData: LegalFiles,
      consent: LegalFiles,
      marketing: LegalFiles,
    },
    { default: {} },
  ),
};

/** A dated offer may be open at either end. */
function checkDates({ from, to }: Offer, path: Problem['path']): Problem[] {
  const impossible = checkDaysExist({ from, to }, path);
  if (impossible.length > 0) return impossible;
  const isOpenEnded = (!from || !to) && !isYearly(from) && !isYearly(to);
  return isOpenEnded ? [] : checkSeason(from, to, [...path, to === undefined ? 'from' : 'to']);
}

export function checkContent({ offers, promoCodes }: Hotel): Problem[] {
  const codes = promoCodes.map(({ code }) => ({ id: foldCode(code) }));
  return [
    ...repeatedIds(
      offers.map(({ id }) => ({ id: String(id) })),
      'offers',
    ),
    ...offers.flatMap((offer, index) => [
      ...checkDates(offer, ['offers', index]),
      ...unknownId(offer.promo && foldCode(offer.promo), codes, ['offers', index, 'promo']),
    ]),
  ];
}
