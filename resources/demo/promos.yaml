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
