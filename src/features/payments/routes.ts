import type { PageRoute } from '@/lib/routes';

const load: PageRoute['load'] = async () => (await import('./payment-result-page')).PaymentResultPage;

export const routes: PageRoute[] = [
  { path: '/payment/success', title: { ru: 'Оплата', en: 'Payment' }, shell: 'bare', load },
  { path: '/payment/fail', title: { ru: 'Оплата не прошла', en: 'Payment failed' }, shell: 'bare', load },
];
