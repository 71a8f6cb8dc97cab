import type { SuggestedProfile } from '@contract/api/auth';

/** What a social network said, on its way to the registration form. In the router's state it would outlast a wipe. */
export const suggestion: { profile?: SuggestedProfile } = {};
