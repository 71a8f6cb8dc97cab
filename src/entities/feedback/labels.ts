import { BellRing, ConciergeBell, Flower2, Frown, Laugh, Smile, UtensilsCrossed, type LucideIcon } from 'lucide-react';
import type { FeedbackArea, Rating } from '@contract/api/content';
import type { Text } from '@contract/language';

interface Label {
  name: Text;
  icon: LucideIcon;
}

export const AREAS: Record<FeedbackArea, Label> = {
  reception: { name: { ru: 'Ресепшен', en: 'Reception' }, icon: BellRing },
  room_service: { name: { ru: 'Обслуживание номеров', en: 'Room service' }, icon: ConciergeBell },
  catering: { name: { ru: 'Питание', en: 'Dining' }, icon: UtensilsCrossed },
  spa: { name: { ru: 'Спа', en: 'Spa' }, icon: Flower2 },
};

export const WORST_TO_BEST: readonly Rating[] = ['bad', 'good', 'excellent'];

export const RATINGS: Record<Rating, Label> = {
  bad: { name: { ru: 'Плохо', en: 'Poor' }, icon: Frown },
  good: { name: { ru: 'Хорошо', en: 'Good' }, icon: Smile },
  excellent: { name: { ru: 'Отлично', en: 'Excellent' }, icon: Laugh },
};
