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
