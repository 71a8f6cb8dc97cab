import Type, { type Static } from 'typebox';
import { DEFAULT_LIMITS } from '@contract/default-limits';
import { Group, Id, List, Pattern, type Problem, repeatedIds, SecretUrl, Text, unknownId, Whole } from './fields';
import type { Hotel } from './schema';

const Listing = Group({
  id: Id(),
  category: Id(),
  url: Type.Optional(SecretUrl({ description: "The channel's iCal address for this room" })),
  urlEnv: Type.Optional(
    Pattern(/^[A-Z_][A-Z\d_]*$/, 'the name of an environment variable, such as AIRBNB_101_URL', {
      description: 'The environment variable that holds the address, which is a secret',
    }),
  ),
});

const Channel = Group({
  name: Text(),
  listings: List(Listing, { minItems: 1, description: 'One for each room that is listed there' }),
});
export type Channel = Static<typeof Channel>;

export const channelSettings = {
  channels: List(Channel, { description: 'Other places that sell the same rooms, kept in step by iCal' }),
  requestsPerMinute: Type.Optional(
    Whole(1, 100_000_000, {
      description: `For each address, enrolled kiosk and member of staff; ${DEFAULT_LIMITS.requestsPerMinute} without it`,
    }),
  ),
  socketsPerAddress: Type.Optional(
    Whole(1, 1_000_000, {
      description: `Open at once in each process, for each address, enrolled kiosk and member of staff; ${DEFAULT_LIMITS.socketsPerAddress} without it`,
    }),
  ),
};

export function checkChannels({ channels, categories }: Hotel): Problem[] {
  const placed = channels.flatMap(({ listings }, channel) =>
    listings.map((listing, index) => ({ ...listing, path: ['channels', channel, 'listings', index] })),
  );
  return [
    ...repeatedIds(placed).map(({ path: [index], ...words }) => ({
      path: [...(placed[Number(index)]?.path ?? []), 'id'],
      ...words,
    })),
    ...placed.flatMap(({ category, url, urlEnv, path }) => [
      ...unknownId(category, categories, [...path, 'category']),
      ...(url && urlEnv
        ? [
            {
              path: [...path, 'urlEnv'],
              message: 'expected url or urlEnv, not both',
              text: {
                ru: 'Адрес этого календаря задан на сервере',
                en: 'This calendar’s address is set on the server',
              },
            },
          ]
        : []),
    ]),
  ];
}
