offers:
  - id: 1
    title: { ru: Вдвоём у озера, en: A lake for two }
    badge: { ru: '−3 000 ₽', en: '₽3,000 off' }
    summary:
      ru: Две ночи в студии или люксе с видом на закат — и никаких будильников.
      en: Two nights in a studio or suite facing the sunset, and no alarm clocks.
    picture: images/offer-romance.svg
    from: 01-01
    to: 12-31
    promo: ROMANCE
    text:
      ru: |
        Вечером вода становится розовой, на террасе зажигают фонари, а до ближайшего шоссе — пять километров соснового леса.

        ## Что вас ждёт

        - Скидка 3 000 ₽ на всё проживание
        - Балкон или терраса над водой
        - Бассейн и сауна без ограничений

        ## Условия

        От двух ночей в «Студии у озера» или «Лунном люксе». Скидка участника программы лояльности сохраняется.
      en: |
        In the evening the water turns pink, lanterns are lit on the terrace, and five kilometres of pine forest lie between you and the nearest road.

        ## What you get

        - ₽3,000 off the whole stay
        - A balcony or a terrace above the water
        - The pool and the sauna, as often as you like

        ## Terms

        Two nights or more in the Lake Studio or the Moon Suite. Members keep their discount too.
  - id: 2
    title: { ru: Неделя без спешки, en: An unhurried week }
    badge: '−20%'
    summary:
      ru: Останьтесь на пять ночей или дольше, и каждая обойдётся на пятую часть дешевле.
      en: Stay five nights or more, and each of them costs a fifth less.
    picture: images/offer-long-stay.svg
    from: 01-01
    to: 12-31
    promo: LONGSTAY
    text:
      ru: |
        На третий день перестаёшь смотреть на часы, на пятый — узнаёшь уток в лицо. А если работу не отложить, в гостиной у камина тихо и быстрый Wi-Fi.

        ## Что вас ждёт

        - Скидка 20% на номер любой категории
        - Бассейн и сауна каждый день
        - Двенадцать километров троп вокруг озера

        ## Условия

        От пяти ночей подряд. Скидка участника программы лояльности сохраняется.
      en: |
        By the third day you stop checking the time, and by the fifth you know the ducks by sight. If work cannot wait, the fireside lounge is quiet and the Wi-Fi is fast.

        ## What you get

        - 20% off a room of any category
        - The pool and the sauna every day
        - Twelve kilometres of trails around the lake

        ## Terms

        Five nights or more in a row. Members keep their discount too.
  - id: 3
    title: { ru: Зима на озере, en: Winter on the lake }
    badge: '−15%'
    summary:
      ru: Каток у самого крыльца, горячая сауна и чай у камина с декабря по февраль.
      en: Skating at the doorstep, a hot sauna and tea by the fire, from December to February.
    picture: images/offer-winter.svg
    from: 09-01
    to: 02-29
    promo: WINTER
    text:
      ru: |
        Когда озеро замерзает, мы расчищаем каток и прокладываем лыжню вдоль берега. Возвращаться с мороза лучше всего через сауну.

        ## Что вас ждёт

        - Скидка 15% на зимние ночи
        - Каток и лыжня у отеля
        - Чай с травами у камина каждый вечер

        ## Условия

        Для проживания с 1 декабря до конца февраля. Бронировать можно уже с сентября.
      en: |
        When the lake freezes we clear a rink and lay a ski track along the shore. The best way in from the cold is through the sauna.

        ## What you get

        - 15% off winter nights
        - A rink and a ski track by the hotel
        - Herbal tea by the fire every evening

        ## Terms

        For stays from 1 December to the end of February. Booking opens in September.

contacts:
  phones:
    - title: { ru: Стойка регистрации, en: Reception }
      number: '+7 (000) 555-01-00'
      note: { ru: Круглосуточно, en: Day and night }
    - title: { ru: Бронирование, en: Reservations }
      number: '+7 (000) 555-01-01'
      note: { ru: 'С 09:00 до 21:00', en: '09:00 to 21:00' }
  emails:
    - { title: { ru: Для любых вопросов, en: Any question }, address: hello@moonwater.example }
    - { title: { ru: Свадьбы и группы, en: Weddings and groups }, address: events@moonwater.example }
  hours:
    - { title: { ru: Стойка регистрации, en: Reception }, time: { ru: Круглосуточно, en: 24 hours } }
    - { title: { ru: Завтрак, en: Breakfast }, time: '07:30–11:00' }
    - { title: { ru: Бассейн и сауна, en: Pool and sauna }, time: '07:00–22:00' }
  map: images/map.svg
  directionsUrl: https://maps.example/moonwater
  directions:
    ru: |
      **На машине.** От центра Примерска 15 минут по Озёрному шоссе, после моста направо. Парковка у главного входа.

      **От вокзала.** Автобус № 7 до остановки «Набережная», затем три минуты пешком вдоль воды. Или закажите у нас трансфер.
    en: |
      **By car.** 15 minutes from the centre of Primersk along the Lake Road; turn right after the bridge. Parking is by the main entrance.

      **From the station.** Bus 7 to the Embankment stop, then a three-minute walk along the water. Or order our transfer.
