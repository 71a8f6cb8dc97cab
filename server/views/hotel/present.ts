import type { HotelInfo } from '@contract/api/hotel';
import type { Language } from '@contract/language';
import { tariffsKnownWith } from '../../domain/pricing/code-tariffs';
import { presentTariff } from '../../domain/pricing/present';
import { firstNightOnSale, lastArrival, mediaPath, nameOf, today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';

export function presentHotel(ctx: Context, language: Language): HotelInfo {
  const { hotel } = ctx;
  const firstNight = firstNightOnSale(ctx);
  return {
    name: hotel.name[language],
    tagline: hotel.tagline[language],
    timezone: hotel.timezone,
    now: ctx.now(),
    today: today(ctx),
    night_in_progress: firstNight < today(ctx) ? firstNight : null,
    last_arrival: lastArrival(ctx),
    max_nights: hotel.booking.maxNights,
    check_in: hotel.checkIn,
    check_out: hotel.checkOut,
    key_pickup: hotel.keyPickup[language],
    phone: hotel.phone ?? null,
    duty_phone: hotel.selfCheckIn.dutyPhone ?? hotel.phone ?? null,
    email: hotel.email ?? null,
    website: hotel.website ?? null,
    address: hotel.address[language],
    public_url: ctx.publicUrl(),
    brand: {
      color: hotel.brand.color,
      logo: mediaPath(hotel.brand.logo),
      cover: mediaPath(hotel.brand.cover),
      cover_portrait: mediaPath(hotel.brand.coverPortrait),
    },
    sandbox: ctx.sandbox,
    features: ctx.modules.flatMap((module) => module.features?.(ctx) ?? []),
    member_discount: hotel.loyalty.memberDiscount,
    child_rules: { free_up_to_age: hotel.childRules.freeUpToAge, cot_up_to_age: hotel.childRules.cotUpToAge },
    extra_bed_price: hotel.extraBedPrice,
    categories: hotel.categories.map((category) => ({
      id: category.id,
      name: nameOf(category)[language],
      description: category.description[language],
      photos: category.photos.map((photo) => mediaPath(photo)),
      area: category.area ?? null,
      adults: category.adults,
      children: category.children,
      extra_beds: category.extraBeds,
      extra_bed_price: category.extraBedPrice,
      beds: category.beds.map(({ id, name }) => ({ id, name: name[language] })),
      amenities: category.amenities.map((amenity) => amenity[language]),
    })),
    tariffs: tariffsKnownWith(hotel).map((tariff) => presentTariff(tariff, language)),
    meals: hotel.meals.map(({ id, name, price, childPrices }) => ({
      id,
      name: name[language],
      price,
      child_prices: childPrices?.map((band) => ({ from_age: band.fromAge, to_age: band.toAge, price: band.price })),
    })),
  };
}
