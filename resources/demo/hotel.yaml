# The demo hotel. The hotel, its people, its address and its numbers are all made up.
include: [account.yaml, payments.yaml, promos.yaml, orders.yaml, content.yaml, chat.yaml]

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
  ru: Ключ ждёт вас на стойке регистрации, справа от камина. Возьмите с собой паспорт.
  en: Your key is at reception, to the right of the fireplace. Please bring your passport.

# A few made-up bookings for the desk, put into a new demo database only.
demoBookings: true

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
  - { id: breakfast, name: { ru: Завтрак, en: Breakfast }, price: 1200 }
  - { id: half-board, name: { ru: Завтрак и ужин, en: Breakfast and dinner }, price: 3200 }

tariffs:
  - id: standard
    name: { ru: Гибкий, en: Flexible }
    description: { ru: Бассейн и сауна включены, en: Pool and sauna included }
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

priceRules:
  - { from: 06-01, to: 08-31, percent: 20 }
  - { from: 12-30, to: 01-07, percent: 35 }
  - { weekdays: [fri, sat], percent: 10 }

extraBedPrice: 3500
childRules: { freeUpToAge: 6, cotUpToAge: 3 }

extras:
  - id: parking
    name: { ru: Тёплая парковка, en: Heated parking }
    description: { ru: Место под крышей с зарядкой, en: A covered space with a charger }
    price: 600
    per: night
    max: 2
  - id: late-checkout
    name: { ru: Поздний выезд, en: Late check-out }
    description: { ru: 'Номер ваш до 18:00', en: 'Keep the room until 18:00' }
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
