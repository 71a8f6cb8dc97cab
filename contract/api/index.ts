import type { Static, TSchema } from 'typebox';
import { adminCalls, adminForms } from './admin';
import { arrivalCalls, arrivalForms } from './arrival';
import { authCalls, authForms } from './auth';
import { bookingScreenForms } from './booking-forms';
import { bookingCalls } from './bookings';
import { chatCalls, chatForms } from './chat';
import { contentCalls, contentForms } from './content';
import { departureCalls, departureForms } from './departure';
import { deskCalls, deskForms } from './desk';
import { deskDocumentCalls, deskDocumentForms } from './desk-documents';
import { deskReportCalls, deskReportForms } from './desk-reports';
import { feedCalls } from './feeds';
import { firstRunCalls, firstRunForms } from './first-run';
import { guideCalls } from './guide';
import { hotelCalls } from './hotel';
import { housekeepingCalls, housekeepingForms } from './housekeeping';
import { importCalls } from './imports';
import { keyCalls, keyForms } from './keys';
import { kioskCalls, kioskForms } from './kiosks';
import { linkCalls, linkForms } from './link';
import { linkedSaleCalls, linkedSaleForms } from './linked-sales';
import { mailCalls, mailForms } from './mail';
import { operationCalls, operationForms } from './operations';
import { orderCalls, orderForms } from './orders';
import { paymentCalls, paymentForms } from './payments';
import { pictureCalls } from './pictures';
import { profileCalls, profileForms } from './profile';
import { registerCalls, registerForms } from './register';
import { searchCalls } from './search';
import { settingsCalls } from './settings';
import { settingsFormCalls } from './settings-form';
import { visitCalls } from './visits';

/** Every call of the API. The renderer imports only the types, so no schema reaches its bundle. */
export const calls = {
  ...hotelCalls,
  ...visitCalls,
  ...searchCalls,
  ...bookingCalls,
  ...authCalls,
  ...profileCalls,
  ...paymentCalls,
  ...mailCalls,
  ...orderCalls,
  ...contentCalls,
  ...chatCalls,
  ...deskCalls,
  ...deskReportCalls,
  ...deskDocumentCalls,
  ...housekeepingCalls,
  ...kioskCalls,
  ...operationCalls,
  ...arrivalCalls,
  ...departureCalls,
  ...keyCalls,
  ...registerCalls,
  ...guideCalls,
  ...settingsCalls,
  ...settingsFormCalls,
  ...adminCalls,
  ...feedCalls,
  ...linkedSaleCalls,
  ...linkCalls,
  ...importCalls,
  ...firstRunCalls,
  ...pictureCalls,
};

/** Every form's schema. The build compiles them to validators, since the page's CSP forbids compiling at run time. */
export const forms = {
  ...bookingScreenForms,
  ...authForms,
  ...profileForms,
  ...paymentForms,
  ...mailForms,
  ...orderForms,
  ...contentForms,
  ...chatForms,
  ...deskForms,
  ...deskReportForms,
  ...deskDocumentForms,
  ...housekeepingForms,
  ...kioskForms,
  ...operationForms,
  ...arrivalForms,
  ...departureForms,
  ...keyForms,
  ...registerForms,
  ...adminForms,
  ...linkedSaleForms,
  ...linkForms,
  ...firstRunForms,
};

export type CallName = keyof typeof calls;
export type Input<Name extends CallName> = (typeof calls)[Name] extends { input: infer Schema extends TSchema }
  ? Static<Schema>
  : undefined;
export type Output<Name extends CallName> = Static<(typeof calls)[Name]['output']>;

export type FormName = keyof typeof forms;
export type FormValues<Name extends FormName> = Static<(typeof forms)[Name]>;
