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
        en: Undoes the journey, with warm cedar oil and as much pressure as you like.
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
    en: We will meet you, drive you, and see to the little things.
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
        en: A car at the door at any hour, for a price fixed beforehand.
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
        { ru: Сезонный букет и открытка с вашими словами., en: A seasonal bouquet and a card with your words. }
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
