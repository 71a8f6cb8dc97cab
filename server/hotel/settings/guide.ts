export const guideSettings = {};
