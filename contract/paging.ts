/** The most rows of one list that a call gives. Whatever lies further is found by a search. */
export const MAX_PAGE_ROWS = 1000;

export const TODAY_LISTS = ['arrivals', 'missed', 'departures', 'in_house', 'unpaid'] as const;
export type TodayList = (typeof TODAY_LISTS)[number];
