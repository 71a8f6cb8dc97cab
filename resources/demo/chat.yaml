chat:
  greeting: { ru: 'Здравствуйте! Подсказать с номером?', en: 'Hello! Need a hand with a room?' }
  manager:
    name: { ru: Мария, en: Maria }
    photo: images/manager.svg
    from: '09:00'
    to: '17:00'
  quickReplies:
    - { ru: 'Здравствуйте! Сейчас уточню.', en: 'Hello! Let me check.' }
    - {
        ru: 'Заезд с {{checkIn}}, выезд до {{checkOut}}.',
        en: 'Check-in is from {{checkIn}}, check-out by {{checkOut}}.',
      }
    - { ru: 'Готово. Помочь с чем-нибудь ещё?', en: 'Done. Anything else I can help with?' }
  robot:
    - id: menu
      say: { ru: 'Я робот отеля «{{hotel}}». Чем помочь?', en: 'I am the {{hotel}} robot. How can I help?' }
      answers:
        - { next: arrival, text: { ru: 'Есть ли свободные номера?', en: 'Do you have a free room?' } }
        - { next: questions, text: { ru: Частые вопросы, en: Common questions } }
        - { next: wish, text: { ru: Оставить пожелание, en: Leave a request } }
        - { next: operator, text: { ru: Позвать администратора, en: Talk to a person } }

    - id: arrival
      say: { ru: 'Когда вы приезжаете?', en: 'When do you arrive?' }
      answers:
        - { type: date, next: nights, text: { ru: Дата заезда, en: Arrival date } }
    - id: nights
      say: { ru: 'На сколько ночей?', en: 'For how many nights?' }
      answers:
        - { type: number, into: nights, next: adults, text: { ru: Число ночей, en: Number of nights } }
    - id: adults
      say: { ru: 'Сколько будет взрослых?', en: 'How many adults?' }
      answers:
        - { type: number, into: adults, next: rooms, text: { ru: Число взрослых, en: Number of adults } }
    - id: rooms
      do: availability
      say: { ru: 'Вот что свободно:', en: 'Here is what is free:' }

    - id: questions
      say: { ru: 'О чём рассказать?', en: 'What would you like to know?' }
      answers:
        - { next: times, text: { ru: Заезд и выезд, en: Check-in and check-out } }
        - { next: breakfast, text: { ru: Завтрак и бассейн, en: Breakfast and the pool } }
        - { next: family, text: { ru: Дети и питомцы, en: Children and pets } }
        - { next: way, text: { ru: Как добраться, en: Getting here } }
        - { next: menu, text: { ru: Назад, en: Back } }
    - id: times
      say:
        ru: 'Заезд с {{checkIn}}, выезд до {{checkOut}}. Поздний выезд можно добавить при бронировании. {{keyPickup}}'
        en: 'Check-in is from {{checkIn}}, and check-out by {{checkOut}}. You can add a late check-out when you book. {{keyPickup}}'
    - id: breakfast
      say:
        ru: 'Завтрак накрываем на террасе с 07:30 до 11:00. Бассейн и сауна открыты с 07:00 до 22:00 и входят в стоимость номера.'
        en: 'Breakfast is on the terrace from 07:30 to 11:00. The pool and the sauna are open from 07:00 to 22:00, and come with the room.'
    - id: family
      say:
        ru: 'Дети до {{freeUpToAge}} лет включительно живут бесплатно, малышам ставим кроватку. Питомцам тоже рады: отметьте «С питомцем» при бронировании.'
        en: 'Children aged {{freeUpToAge}} and under stay free, and babies get a cot. Pets are welcome too: choose "Bring a pet" when you book.'
      answers:
        - { type: link, link: /booking/index, text: { ru: Выбрать номер, en: Choose a room } }
    - id: way
      say:
        ru: 'Наш адрес: {{address}}. От вокзала идёт автобус № 7, на машине 15 минут из центра.'
        en: 'We are at {{address}}. Take bus 7 from the station, or drive 15 minutes from the centre.'
      answers:
        - { type: link, link: 'https://maps.example/moonwater', text: { ru: Построить маршрут, en: Get directions } }

    - id: wish
      say:
        ru: Напишите, что подготовить к вашему приезду, и я передам это на стойку.
        en: Tell me what to prepare for your stay, and I will pass it to reception.
      answers:
        - { type: text, text: { ru: Ваше пожелание, en: Your request } }
    - id: operator
      do: operator
      say:
        ru: Зову администратора. Пока можно написать свой вопрос.
        en: I am calling reception. You can write your question meanwhile.
