import type { Text } from '@contract/language';

/** A feed that cannot be believed. The text is for the desk, and never holds the feed's secret address. */
export class BrokenFeed extends Error {
  constructor(readonly text: Text) {
    super(text.en);
  }
}

export const badEvent = (ru: string, en: string): BrokenFeed =>
  new BrokenFeed({ ru: `В календаре есть событие, ${ru}`, en: `The calendar has an event ${en}` });
