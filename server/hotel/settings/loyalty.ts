import Type, { type TUnsafe } from 'typebox';
import { Decimal, Group, Picture, Whole, type Problem } from './fields';
import type { Hotel } from './schema';

interface LevelSettings {
  nights: number;
  earn: number;
  card?: string;
}

function LevelGroup(nights: number, earn: number): TUnsafe<LevelSettings> {
  return Group(
    {
      nights: Whole(0, nights === 0 ? 0 : 1000, { default: nights, description: 'Nights stayed at which it begins' }),
      earn: Decimal(0, 100, { default: earn, description: 'Percent of the money paid that comes back as points' }),
      card: Type.Optional(Picture({ description: 'A picture for the card, in place of the drawn one' })),
    },
    { default: {} },
  );
}

export const loyaltySettings = {
  loyalty: Group(
    {
      memberDiscount: Decimal(0, 100, { default: 5, description: 'Percent off for signed-in guests' }),
      maxPointsShare: Decimal(0, 100, { default: 20, description: 'Percent of a price that points may pay' }),
      silver: LevelGroup(0, 2),
      gold: LevelGroup(5, 3),
      platinum: LevelGroup(15, 5),
    },
    { default: {} },
  ),
};

export function checkLoyalty({ loyalty }: Hotel): Problem[] {
  const steps = [
    ['silver', 'gold'],
    ['gold', 'platinum'],
  ] as const;
  return steps
    .filter(([lower, higher]) => loyalty[higher].nights <= loyalty[lower].nights)
    .map(([lower, higher]) => ({
      path: ['loyalty', higher, 'nights'],
      message: `expected more than the ${loyalty[lower].nights} nights of ${lower}`,
      text: {
        ru: `Должно быть больше, чем у предыдущего уровня (${loyalty[lower].nights})`,
        en: `This must be more than the previous level’s ${loyalty[lower].nights}`,
      },
    }));
}
