# The demo hotel. The hotel, its people, its address and its numbers are all made up.

name: { ru: Лунная заводь, en: Moonwater }
tagline: { ru: Спа-отель на берегу тихого озера, en: A spa hotel on a quiet lake }
timezone: Europe/Moscow
address: { ru: 'Озёрная набережная, 1, Примерск', en: '1 Lake Embankment, Primersk' }
phone: '+7 (000) 555-01-00'
email: hello@moonwater.example
website: https://moonwater.example
checkIn: '14:00'
checkOut: '12:00'
keyPickup:
  ru: Дверь открывается кодом, его выдадут при заселении. Возьмите с собой паспорт.
  en: You will get your door code when you check in. Please bring your passport.

# A few made-up bookings for the desk, put into a new demo database only.
demoBookings: true

locks: { provider: ttlock }

selfCheckIn:
  letter: true
  dutyPhone: '+7 900 000-00-24'
  wifi: { network: Moonwater, password: quietlake }
  directions:
    - doors: [101-108]
      text:
        {
          ru: 'Первый этаж, по галерее направо от ресепшена.',
          en: 'Ground floor, along the gallery to the right of reception.',
        }
    - doors: [201-209]
      text:
        {
          ru: 'Второй этаж. Лифт и лестница — за камином.',
          en: 'One floor up. The lift and the stairs are behind the fireplace.',
        }
    - text:
        {
          ru: 'Поднимитесь на лифте за камином: первая цифра номера — это этаж.',
          en: 'Take the lift behind the fireplace. Your room’s first digit is its floor.',
        }

brand:
  color: '#1f4b43'
  logo: images/logo.svg
  cover: images/hero.svg
  coverPortrait: images/hero-portrait.svg

categories:
  - id: single
    name: { ru: Одноместный, en: Single }
    description:
      ru: Тихий номер с рабочим столом и окном в сосновый парк.
      en: A quiet room with a writing desk and a window on the pine park.
    rooms: [101, 102, 103, 104]
    adults: 1
    price: 6500
    area: 18
    photos: [images/room-single.svg, images/bathroom.svg]
    amenities:
      - &wifi Wi-Fi
      - { ru: Рабочий стол, en: Writing desk }
      - { ru: Тропический душ, en: Rain shower }
  - id: double
    name: { ru: Двухместный, en: Double }
    description:
      ru: Светлый номер с льняным бельём и видом на сад.
      en: A bright room with linen sheets and a view of the garden.
    rooms: [105, 106, 107, 108, 201, 202, 203, 204, 205, 206]
    adults: 2
    children: 1
    extraBeds: 1
    price: 10000
    area: 26
    photos: [images/room-double.svg, images/bathroom.svg, images/lounge.svg]
    beds: &beds
      - { id: king, name: { ru: Одна большая кровать, en: One large bed } }
      - { id: twin, name: { ru: Две раздельные, en: Two single beds } }
    amenities:
      - *wifi
      - { ru: Вид на сад, en: Garden view }
      - &robes { ru: Халаты, en: Bathrobes }
  - id: studio
    name: { ru: Студия у озера, en: Lake Studio }
    description:
      ru: Панорамное окно, диван и балкон, с которого виден закат.
      en: A picture window, a sofa, and a balcony that faces the sunset.
    rooms: [207, 208, 209, 301, 302]
    adults: 2
    children: 1
    extraBeds: 1
    price: 13500
    area: 36
    photos: [images/room-studio.svg, images/terrace.svg, images/bathroom.svg]
    beds: *beds
    amenities:
      - &lake { ru: Вид на озеро, en: Lake view }
      - { ru: Балкон, en: Balcony }
      - { ru: Кофемашина, en: Coffee machine }
  - id: family
    name: { ru: Семейный, en: Family Room }
    description:
      ru: Две спальни, уголок для игр и место для всех чемоданов.
      en: Two bedrooms, a play corner, and room for every suitcase.
    rooms: [303, 304, 305]
    adults: 4
    children: 2
    price: 17500
    area: 48
    photos: [images/room-family.svg, images/lounge.svg, images/bathroom.svg]
    amenities:
      - { ru: Две спальни, en: Two bedrooms }
      - { ru: Мини-кухня, en: Kitchenette }
      - *robes
  - id: suite
    name: { ru: Лунный люкс, en: Moon Suite }
    description:
      ru: Верхний этаж, камин и собственная терраса над водой.
      en: The top floor, a fireplace, and a private terrace above the water.
    rooms: [401, 402]
    adults: 2
    children: 2
    extraBeds: 1
    price: 26000
    area: 64
    photos: [images/room-suite.svg, images/terrace.svg, images/bathroom.svg]
    amenities:
      - *lake
      - { ru: Камин, en: Fireplace }
      - { ru: Терраса, en: Terrace }

meals:
  - id: breakfast
    name: { ru: Завтрак, en: Breakfast }
    price: 1200
    childPrices: [{ fromAge: 7, toAge: 12, price: 600 }]
  - id: half-board
    name: { ru: Завтрак и ужин, en: Breakfast and dinner }
    price: 3200
    childPrices: [{ fromAge: 7, toAge: 12, price: 1600 }]

tariffs:
  - id: standard
    name: { ru: Гибкий, en: Flexible }
    description: { ru: Посещение бассейна и сауны, en: Use of the pool and sauna }
  - id: breakfast
    name: { ru: С завтраком, en: With breakfast }
    description: { ru: Завтрак на террасе до 11 часов, en: Breakfast on the terrace until 11 }
    meal: breakfast
  - id: saver
    name: { ru: Выгодный, en: Saver }
    description: { ru: На 10% дешевле при оплате сразу, en: 10% less when you pay now }
    irrevocable: true
    percent: -10
    minNights: 2
  - id: early
    name: { ru: Раннее бронирование, en: Early booking }
    description: { ru: На 15% дешевле за три месяца до заезда, en: 15% less three months ahead }
    percent: -15
    minDaysAhead: 90
    prepayPercent: 30

priceRules:
  - { from: 06-01, to: 08-31, percent: 20 }
  - { from: 12-30, to: 01-07, percent: 35 }
  - { weekdays: [fri, sat], percent: 10 }

extraBedPrice: 3500
childRules: { freeUpToAge: 6, cotUpToAge: 3 }

stayTimes:
  early: { perHour: 500 }
  late: { perHour: 500 }

charges:
  - { id: water, name: { ru: 'Минибар: вода', en: 'Minibar: water' }, price: 150 }
  - { id: juice, name: { ru: 'Минибар: сок', en: 'Minibar: juice' }, price: 250 }
  - { id: chocolate, name: { ru: 'Минибар: шоколад', en: 'Minibar: chocolate' }, price: 300 }
  - { id: nuts, name: { ru: 'Минибар: орехи', en: 'Minibar: nuts' }, price: 350 }
  - { id: laundry, name: { ru: 'Стирка, одна вещь', en: 'Laundry, one item' }, price: 400, tax: services }
  - { id: firewood, name: { ru: Вязанка дров, en: A bundle of firewood }, price: 600 }

extras:
  - id: parking
    name: { ru: Тёплая парковка, en: Heated parking }
    description: { ru: Место под крышей с зарядкой, en: A covered space with a charger }
    price: 600
    per: night
    max: 2
  - id: picnic
    name: { ru: Корзина для пикника, en: A picnic basket }
    description: { ru: 'Пироги, сыр и термос чая', en: 'Pies, cheese and a flask of tea' }
    price: 2500
  - id: welcome
    name: { ru: Фрукты и игристое, en: Fruit and sparkling wine }
    description: { ru: В номере к вашему приезду, en: In the room when you arrive }
    price: 3200
  - id: pet
    name: { ru: С питомцем, en: Bring a pet }
    description: { ru: 'Лежанка, миски и угощение', en: 'A bed, bowls and a treat' }
    price: 900
    per: night

signIn:
  demoStaff: { login: demo, password: moonwater }
  demoHousekeeping: { login: rooms, password: moonwater }

taxes:
  system: general
  vat: { lodging: 0, services: 22, goods: 22 }
  touristTax: { percent: 2, minimumPerNight: 100 }

invoice:
  dueDays: 5
  bank:
    name: { ru: АО «Примерный банк», en: Example Bank JSC }
    bic: '000000001'
    account: '40702810000000000001'
    correspondentAccount: '30101810000000000001'

promoCodes:
  - code: WINTER
    title: { ru: Зима у озера, en: Winter by the lake }
    percent: 15
    stayFrom: 12-01
    stayTo: 02-29
  - code: ROMANCE
    title: { ru: Для двоих, en: For two }
    amount: 3000
    minNights: 2
    categories: [studio, suite]
  - code: LONGSTAY
    title: { ru: Долгий отдых, en: A long stay }
    percent: 20
    minNights: 5

currencies: [USD, EUR, CNY, BYN, KZT]

legalEntity:
  name: { ru: ООО «Лунная заводь», en: Moonwater LLC }
  inn: '0000000018'
  kpp: '000001001'
  ogrn: '1000000000000'
  registryNumber: С000000000001

spa:
  name: { ru: Спа «Тихая вода», en: Still Water Spa }
  intro:
    ru: Массаж, баня и бассейн с видом на озеро. Халат и травяной чай уже ждут.
    en: Massage, a steam bath and a pool above the lake. A robe and herbal tea are waiting.
  cover: images/spa-pool.svg
  hours: [{ from: '09:00', to: '22:00' }]
  therapists: 2
  treatments:
    - id: massage
      name: { ru: Классический массаж, en: Classic massage }
      description:
        ru: Снимает усталость с дороги. Тёплое кедровое масло и столько силы, сколько вам приятно.
        en: Unwind after your journey, with warm cedar oil and as much pressure as you like.
      picture: images/spa-massage.svg
      minutes: 60
      price: 4800
    - id: stones
      name: { ru: Горячие камни, en: Hot stones }
      description:
        ru: Неспешный массаж гладкими озёрными камнями. Согревает до самого вечера.
        en: A slow massage with smooth lake stones. The warmth lasts all evening.
      picture: images/spa-stones.svg
      minutes: 90
      price: 6900
    - id: facial
      name: { ru: Уход за лицом, en: Facial }
      description:
        ru: Очищение, маска из северных ягод и лёгкий массаж.
        en: A cleanse, a northern berry mask and a light massage.
      picture: images/spa-facial.svg
      minutes: 45
      price: 4200
    - id: banya
      name: { ru: Баня на дровах, en: Wood-fired banya }
      description:
        ru: Только для вашей компании, до шести человек. Веники, купель и самовар.
        en: Yours alone, for up to six, with birch whisks, a plunge tub and a samovar.
      picture: images/spa-sauna.svg
      minutes: 120
      price: 7500
      capacity: 1

restaurant:
  name: { ru: Ресторан «Камыш», en: The Reeds }
  intro:
    ru: Озёрная рыба, лесные ягоды и свой хлеб. Накроем у окна или принесём в номер.
    en: Lake fish, forest berries and our own bread, at a window table or in your room.
  cover: images/restaurant.svg
  hours: [{ from: '07:00', to: '01:00' }]
  menu:
    - id: breakfast
      name: { ru: Завтрак весь день, en: All-day breakfast }
      dishes:
        - id: syrniki
          name: { ru: Сырники, en: Syrniki }
          description: { ru: Со сметаной и ягодами, en: Curd pancakes with sour cream and berries }
          picture: images/dish-syrniki.svg
          price: 590
          grams: 220
          kcal: 460
          allergens: [milk, eggs, gluten]
        - id: omelette
          name: { ru: Омлет с зеленью, en: Herb omelette }
          description: { ru: Из трёх фермерских яиц, en: Made with three farm eggs }
          picture: images/dish-omelette.svg
          price: 520
          grams: 200
          kcal: 340
          allergens: [eggs, milk]
        - id: porridge
          name: { ru: Овсяная каша, en: Oat porridge }
          description: { ru: С ягодами и мёдом, en: With berries and honey }
          picture: images/dish-porridge.svg
          price: 390
          grams: 280
          kcal: 310
          allergens: [gluten, milk, honey]
    - id: starters
      name: { ru: Супы и салаты, en: Soups and salads }
      dishes:
        - id: borscht
          name: { ru: Борщ, en: Borscht }
          description: { ru: С томлёной говядиной и сметаной, en: With slow-cooked beef and sour cream }
          picture: images/dish-borscht.svg
          price: 680
          grams: 350
          kcal: 320
          allergens: [milk, celery]
        - id: fish-soup
          name: { ru: Озёрная уха, en: Lake fish soup }
          description: { ru: Из утреннего улова, en: From the morning’s catch }
          picture: images/dish-fish-soup.svg
          price: 790
          grams: 350
          kcal: 240
          allergens: [fish, celery]
        - id: salad
          name: { ru: Салат с грядки, en: Garden salad }
          description: { ru: Овощи и зелень из нашей теплицы, en: Vegetables and leaves from our greenhouse }
          picture: images/dish-salad.svg
          price: 560
          grams: 210
          kcal: 180
          allergens: [mustard]
    - id: mains
      name: { ru: Горячее, en: Mains }
      dishes:
        - id: trout
          name: { ru: Форель на углях, en: Grilled trout }
          description: { ru: С лимоном и укропом, en: With lemon and dill }
          picture: images/dish-trout.svg
          price: 1450
          grams: 320
          kcal: 480
          allergens: [fish]
        - id: stroganoff
          name: { ru: Бефстроганов, en: Beef stroganoff }
          description: { ru: С белыми грибами и пюре, en: With porcini and mashed potato }
          picture: images/dish-stroganoff.svg
          price: 1290
          grams: 340
          kcal: 640
          allergens: [milk, mustard]
        - id: pelmeni
          name: { ru: Пельмени, en: Pelmeni }
          description: { ru: 'Ручной лепки, со сметаной', en: Handmade dumplings with sour cream }
          picture: images/dish-pelmeni.svg
          price: 840
          grams: 280
          kcal: 590
          allergens: [gluten, eggs, milk]
    - id: sweet
      name: { ru: Десерты и напитки, en: Desserts and drinks }
      dishes:
        - id: honey-cake
          name: { ru: Медовик, en: Honey cake }
          description: { ru: На гречишном мёде, en: Made with buckwheat honey }
          picture: images/dish-honey-cake.svg
          price: 480
          grams: 140
          kcal: 450
          allergens: [gluten, eggs, milk, nuts, honey]
        - id: mors
          name: { ru: Клюквенный морс, en: Cranberry mors }
          description: { ru: Варим каждое утро, en: A berry drink that we make every morning }
          picture: images/dish-mors.svg
          price: 260
          grams: 300
          kcal: 120
        - id: tea
          name: { ru: Чай с травами, en: Herbal tea }
          description: { ru: 'Иван-чай, мята и чабрец', en: 'Fireweed, mint and thyme' }
          picture: images/dish-tea.svg
          price: 420
          grams: 600
          kcal: 5

services:
  intro:
    ru: Встретим, отвезём и позаботимся о мелочах.
    en: Transfers, taxis and the little things that make a stay.
  cover: images/terrace.svg
  rides:
    - id: transfer
      name: { ru: Трансфер, en: Transfer }
      description:
        ru: Водитель встретит с табличкой и дождётся, если рейс задержат.
        en: A driver meets you with a sign, and waits if you are delayed.
      picture: images/service-transfer.svg
      seats: 6
      leadMinutes: 180
      places:
        - { id: airport, name: { ru: Аэропорт Примерск, en: Primersk Airport }, price: 3400 }
        - { id: station, name: { ru: Железнодорожный вокзал, en: Railway station }, price: 1800 }
    - id: taxi
      name: { ru: Такси, en: Taxi }
      description:
        ru: Машина к крыльцу в любое время суток. Цена известна заранее.
        en: A car at the door at any hour, at a fixed price.
      picture: images/service-taxi.svg
      seats: 3
      leadMinutes: 20
      places:
        - { id: old-town, name: { ru: Старый город, en: Old Town }, price: 700 }
        - { id: station, name: { ru: Железнодорожный вокзал, en: Railway station }, price: 1100 }
        - { id: address, name: { ru: Любой адрес в городе, en: Any address in town }, price: 900, needsAddress: true }
  extras:
    - id: boat
      name: { ru: Прогулка на лодке, en: Boat trip }
      description:
        { ru: 'Час на озере, с пледами и термосом чая.', en: 'An hour on the lake, with blankets and a flask of tea.' }
      picture: images/service-boat.svg
      price: 2400
      hours: [{ from: '08:00', to: '20:00' }]
    - id: bicycle
      name: { ru: Велосипед на день, en: Bicycle for a day }
      description:
        { ru: 'Шлем, замок и карта лесных троп.', en: 'With a helmet, a lock and a map of the forest trails.' }
      picture: images/service-bicycle.svg
      price: 900
      max: 6
      leadMinutes: 15
      hours: [{ from: '08:00', to: '18:00' }]
    - id: flowers
      name: { ru: Цветы в номер, en: Flowers in the room }
      description:
        { ru: Сезонный букет и открытка с вашими словами., en: A seasonal bouquet and a card with your message. }
      picture: images/service-flowers.svg
      price: 3500
      max: 3
      leadMinutes: 240
    - id: laundry
      name: { ru: Стирка и глажка, en: Laundry }
      description:
        { ru: Заберём пакет вещей и вернём на следующее утро., en: We collect a bag and return it the next morning. }
      picture: images/service-laundry.svg
      price: 1200
      max: 5
      leadMinutes: 30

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
      en: Stay five nights or more, and save 20% on every night.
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
    - title: { ru: Ресепшен, en: Reception }
      number: '+7 (000) 555-01-00'
      note: { ru: Круглосуточно, en: 24 hours }
    - title: { ru: Бронирование, en: Bookings }
      number: '+7 (000) 555-01-01'
      note: { ru: 'С 09:00 до 21:00', en: '09:00 to 21:00' }
  emails:
    - { title: { ru: Для любых вопросов, en: General enquiries }, address: hello@moonwater.example }
    - { title: { ru: Свадьбы и группы, en: Weddings and groups }, address: events@moonwater.example }
  hours:
    - { title: { ru: Ресепшен, en: Reception }, time: { ru: Круглосуточно, en: 24 hours } }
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
      say: { ru: 'Я робот отеля «{{hotel}}». Чем помочь?', en: 'I am the {{hotel}} chatbot. How can I help?' }
      answers:
        - { next: arrival, text: { ru: 'Есть ли свободные номера?', en: 'Do you have a room available?' } }
        - { next: questions, text: { ru: Частые вопросы, en: Common questions } }
        - { next: wish, text: { ru: Оставить пожелание, en: Leave a request } }
        - { next: operator, text: { ru: Позвать администратора, en: Talk to a person } }

    - id: arrival
      say: { ru: 'Когда вы приезжаете?', en: 'When would you like to arrive?' }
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
      say: { ru: 'Вот что свободно:', en: 'Here is what is available:' }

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
        ru: Напишите, что подготовить к вашему приезду, и я передам это администратору.
        en: Tell me what to prepare for your stay, and I will pass it to reception.
      answers:
        - { type: text, text: { ru: Ваше пожелание, en: Your request } }
    - id: operator
      do: operator
      say:
        ru: Зову администратора. Пока можно написать свой вопрос.
        en: Connecting you to reception. Type your question while you wait.

channels:
  - name: { ru: Пример-Аренда, en: Example Rentals }
    listings:
      - { id: studio-1, category: studio }
      - { id: studio-2, category: studio }

guide:
  articles:
    - title: { ru: Гостиная у камина, en: The fireside lounge }
      picture: images/lounge.svg
      text:
        ru: На первом этаже, за ресепшеном. Книги, настольные игры и чай весь день, а камин разжигают в **18:00**.
        en: On the ground floor, behind reception. There are books, board games and tea all day, and the fire is lit at **18:00**.
    - title: { ru: Прогулка вокруг озера, en: A walk around the lake }
      picture: images/service-boat.svg
      text:
        ru: Тропа начинается у причала. Весь круг — **4 км**, около часа неспешным шагом. На полпути есть беседка с видом на закат.
        en: The path begins at the pier. The whole loop is **4 km**, about an hour at an easy pace. Halfway round, a gazebo faces the sunset.
    - title: { ru: В день отъезда, en: On the day you leave }
      picture: images/terrace.svg
      text:
        ru: Номер ваш до **{{checkOut}}**. Багаж можно бесплатно оставить на ресепшене и дождаться поезда на террасе.
        en: The room is yours until **{{checkOut}}**. Reception keeps luggage free of charge, so you can wait for your train on the terrace.
  taxi:
    - title: { ru: Такси «Примерск», en: Primersk Cabs }
      number: '+7 (000) 555-02-00'
      note: { ru: Круглосуточно, en: 24 hours }
    - title: { ru: Озёрный извоз, en: Lakeside Cars }
      number: '+7 (000) 555-02-01'
      note: { ru: Минивэны и детские кресла, en: Minivans and child seats }
