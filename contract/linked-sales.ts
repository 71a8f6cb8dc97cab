/** In the hotel's `features`: a linked system sells some of its categories, or all. */
export const LINKED_SALES = 'linked-sales';

/** It sells all of them, so Foyer's own prices and discounts apply to no room. */
export const NO_OWN_SALES = 'no-own-sales';
