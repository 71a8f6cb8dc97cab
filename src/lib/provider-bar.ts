import { observable } from 'mobx';

/** The place for the kiosk's own buttons under a provider's page, which covers the top bar. Null while none is shown. */
export const providerBar = observable.box<HTMLElement | null>(null, { deep: false });
