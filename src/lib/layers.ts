/** Above every dialog of the portal, and below the on-screen keyboard and the idle warning. */
export const LAYERS = { away: 600, checking: 605, provider: 610, overProvider: 615, staff: 620 };
