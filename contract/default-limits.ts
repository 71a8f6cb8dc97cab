/** What a live hotel allows until its settings say otherwise. The server enforces these, and Settings shows them. */
export const DEFAULT_LIMITS = {
  newChatsPerHour: 60,
  chatMessagesPerHour: 200,
  chatUploadsPerDay: 40,
  reviewsPerHour: 30,
  unpaidOrders: 10,
  requestsPerMinute: 3000,
  socketsPerAddress: 300,
};
