import type { Text } from '@contract/language';
import type { RobotAnswer, RobotStep } from '../../hotel/settings/chat';
import type { Hotel } from '../../hotel/settings/schema';

const button = (next: string, text: Text): RobotAnswer => ({ type: 'list', next, text });

/** The robot of a hotel file that has none. It says only what the file knows. */
export function defaultDialogue(hotel: Hotel): RobotStep[] {
  const hasAddress = hotel.address.ru !== '';
  return [
    {
      id: 'menu',
      say: { ru: 'Чем помочь?', en: 'How can I help?' },
      answers: [
        button('arrival', { ru: 'Есть ли свободные номера?', en: 'Do you have a room available?' }),
        button('times', { ru: 'Заезд и выезд', en: 'Check-in and check-out' }),
        ...(hasAddress ? [button('address', { ru: 'Где вы находитесь?', en: 'Where are you?' })] : []),
        button('question', { ru: 'Спросить администратора', en: 'Ask reception' }),
      ],
    },
    {
      id: 'arrival',
      say: { ru: 'Когда вы приезжаете?', en: 'When would you like to arrive?' },
      answers: [{ type: 'date', next: 'nights', text: { ru: 'Дата заезда', en: 'Arrival date' } }],
    },
    {
      id: 'nights',
      say: { ru: 'На сколько ночей?', en: 'For how many nights?' },
      answers: [{ type: 'number', into: 'nights', next: 'rooms', text: { ru: 'Число ночей', en: 'Number of nights' } }],
    },
    { id: 'rooms', do: 'availability', say: { ru: 'Вот что есть:', en: 'Here is what we have:' }, answers: [] },
    {
      id: 'times',
      say: {
        ru: 'Заезд с {{checkIn}}, выезд до {{checkOut}}. {{keyPickup}}',
        en: 'Check-in is from {{checkIn}}, and check-out is by {{checkOut}}. {{keyPickup}}',
      },
      answers: [],
    },
    { id: 'address', say: { ru: 'Наш адрес: {{address}}', en: 'Our address is {{address}}' }, answers: [] },
    {
      id: 'question',
      say: {
        ru: 'Напишите вопрос, и я передам его администратору.',
        en: 'Write your question, and I will pass it on.',
      },
      answers: [{ type: 'text', text: { ru: 'Ваш вопрос', en: 'Your question' } }],
    },
  ];
}
