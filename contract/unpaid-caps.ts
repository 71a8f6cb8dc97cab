/** What holds in a live hotel whose `unpaidBookings` settings say nothing. */
export const DEFAULT_UNPAID_CAPS = {
  perPhone: 2,
  perAddress: 5,
  perKiosk: 30,
  percentOfRooms: 30,
  percentForOne: 50,
  newPerHour: 10,
  lettersPerDay: 20,
};
