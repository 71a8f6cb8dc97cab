import type { StopListItem } from '@contract/api/orders';
import type { Restaurant, Services, Spa } from '@contract/api/orders-catalog';
import type { Language, Text } from '@contract/language';
import type { Kopecks } from '@contract/money';
import { ORDER_KINDS } from '@contract/orders';
import { mediaPath } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { pointsAllowedFor } from './basket';
import { itemsOf, lowestPrice, notOffered, stoppedIds } from './items';

interface WrittenSection {
  name: Text;
  intro: Text;
  cover?: string;
}

interface WrittenItem {
  id: string;
  name: Text;
  description: Text;
  picture?: string;
  price: Kopecks;
}

type ShownItem = Omit<Spa['treatments'][number], 'minutes'>;

const isListed = (item: { available: boolean }): boolean => item.available;

function presentSection(section: WrittenSection, language: Language): Pick<Spa, 'name' | 'intro' | 'cover'> {
  return { name: section.name[language], intro: section.intro[language], cover: mediaPath(section.cover) };
}

function presentItem(item: WrittenItem, stopped: ReadonlySet<string>, language: Language): ShownItem {
  return {
    id: item.id,
    name: item.name[language],
    description: item.description[language],
    picture: mediaPath(item.picture),
    price: item.price,
    available: !stopped.has(item.id),
  };
}

export async function presentSpa(ctx: Context, language: Language): Promise<Spa> {
  const { spa } = ctx.hotel;
  if (!spa) throw notOffered();
  const stopped = await stoppedIds(ctx, 'spa');
  return {
    ...presentSection(spa, language),
    hours: spa.hours,
    treatments: spa.treatments
      .filter(isListed)
      .map((treatment) => ({ ...presentItem(treatment, stopped, language), minutes: treatment.minutes })),
  };
}

export async function presentRestaurant(ctx: Context, language: Language): Promise<Restaurant> {
  const { restaurant } = ctx.hotel;
  if (!restaurant) throw notOffered();
  const stopped = await stoppedIds(ctx, 'food');
  const menu = restaurant.menu.map(({ id, name, dishes }) => ({
    id,
    name: name[language],
    dishes: dishes.filter(isListed).map((dish) => ({
      ...presentItem(dish, stopped, language),
      grams: dish.grams ?? null,
      kcal: dish.kcal ?? null,
      allergens: dish.allergens,
    })),
  }));
  return {
    ...presentSection(restaurant, language),
    hours: restaurant.hours,
    lead_minutes: restaurant.leadMinutes,
    max_persons: restaurant.maxPersons,
    menu: menu.filter(({ dishes }) => dishes.length > 0),
  };
}

export async function presentServices(ctx: Context, language: Language): Promise<Services> {
  const { services } = ctx.hotel;
  if (!services) throw notOffered();
  const stopped = await stoppedIds(ctx, 'service');
  return {
    ...presentSection(services, language),
    extras: services.extras
      .filter(isListed)
      .map((extra) => ({ ...presentItem(extra, stopped, language), max: extra.max })),
    rides: services.rides.filter(isListed).map((ride) => ({
      ...presentItem({ ...ride, price: lowestPrice(ride.places) }, stopped, language),
      seats: ride.seats,
      places: ride.places.map(({ id, name, price, needsAddress }) => ({
        id,
        name: name[language],
        price,
        points: pointsAllowedFor(ctx.hotel, price),
        needs_address: needsAddress,
      })),
    })),
  };
}

export async function presentStopList(ctx: Context, language: Language): Promise<StopListItem[]> {
  const lists = ORDER_KINDS.map(async (kind) => {
    const stopped = await stoppedIds(ctx, kind);
    return itemsOf(ctx.hotel, kind)
      .filter(isListed)
      .map(({ id, name }) => ({ kind, id, name: name[language], available: !stopped.has(id) }));
  });
  return (await Promise.all(lists)).flat();
}
