# yaml-language-server: $schema=hotel.schema.json
#
# This file describes your hotel. Only name, timezone and categories are required.
# Any text is one string, or { ru: …, en: … }. Sums are in roubles. Pictures lie in this folder or below it.
# After an edit, run `foyer check` and restart the server. Existing bookings keep their prices and terms.
# All of it can also be changed in Settings at the desk. Providers' keys go there or into the environment, never here.

name: { ru: Мой отель, en: My Hotel }
timezone: Europe/Moscow # decides which day "today" is
checkIn: '14:00'
checkOut: '12:00'

# address: { ru: 'Примерск, ул. Садовая, 1', en: '1 Sadovaya Street, Primersk' }
# phone: '+7 900 111-22-33'
# email: hello@example.com

# Where guests' own phones reach this server. QR codes, links in mail and payments need it.
# publicUrl: https://book.example.com

# brand:
#   color: '#1f4b43'

categories:
  - id: double # bookings refer to it, so keep it once rooms are sold
    name: { ru: Двухместный, en: Double }
    rooms: [101, 102, 103, 104] # door numbers, or just a count
    adults: 2
    children: 1 # small children who need no bed of their own
    extraBeds: 1
    price: 10000 # for the room, per night
    area: 24 # square metres; a Russian confirmation must state it
    amenities: [Wi-Fi, { ru: Душ, en: Shower }]
    photos: [] # such as [photos/double-1.jpg, photos/double-2.jpg]

booking:
  # Cancelling is free before the arrival day, and later costs one night at most, whatever the tariff.
  russianCancellationRule: true
  payAtHotel: true
  maxNights: 90

# Guests check in and out by themselves. By default, staff confirm each document before the key is given.
selfCheckIn:
  letter: true # an invitation by mail, the day before
  # dutyPhone: '+7 900 000-00-00'
  # wifi: { network: My Hotel, password: change-me }

# Without tariffs there is one, "standard", which is flexible.
# tariffs:
#   - { id: standard, name: { ru: Стандартный, en: Standard }, freeCancelHours: 24 }
#   - { id: breakfast, name: { ru: С завтраком, en: With breakfast }, meal: breakfast }
# meals:
#   - { id: breakfast, name: { ru: Завтрак, en: Breakfast }, price: 900 }

# Seasons and weekdays, applied in order.
# priceRules:
#   - { from: 06-01, to: 08-31, percent: 20 }
#   - { weekdays: [fri, sat], percent: 10 }

# extraBedPrice: 3500
# extras:
#   - { id: parking, name: { ru: Парковка, en: Parking }, price: 500, per: night }

# Rooms that are also sold elsewhere, kept in step by iCal. The desk shows the addresses to give the channel.
# channels:
#   - name: Avito
#     listings:
#       - { id: avito-1, category: double, urlEnv: AVITO_1_URL }
