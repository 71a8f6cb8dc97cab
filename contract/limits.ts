export const MAX_ROOMS_PER_BOOKING = 10;
export const MAX_ROOMS_FOR_STAFF = 50;
export const MAX_ADULTS_PER_ROOM = 20;
export const MAX_CHILDREN_PER_ROOM = 10;
export const MAX_CHILD_AGE = 17;
export const MAX_WISHES_LENGTH = 1000;
export const MAX_CALENDAR_NIGHTS = 93;

export const EARLIEST_BIRTHDAY = '1900-01-01';

/** Stands for the age of a child whom another system has only counted. */
export const UNKNOWN_AGE = -1;
