import { MessageSquareHeart } from 'lucide-react';
import type { PageRoute } from '@/lib/routes';

export const routes: PageRoute[] = [
  {
    path: '/feedback/index',
    title: { ru: 'Отзыв', en: 'Feedback' },
    shell: 'public',
    feature: 'feedback',
    menu: { icon: MessageSquareHeart, order: 90 },
    load: () => import('./feedback-page').then((module) => module.FeedbackPage),
  },
];
