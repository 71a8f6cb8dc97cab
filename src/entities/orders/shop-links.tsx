import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { SHOPS } from './shops';

/** A button for each shop that the hotel has. */
export function ShopLinks(): ReactNode {
  const [t, { features }] = [useT(), useHotel()];
  return (
    <Group gap="xs">
      {Object.values(SHOPS)
        .filter(({ feature }) => features.includes(feature))
        .map(({ path, title, icon: Icon }) => (
          <Button key={path} component={Link} to={path} variant="default" leftSection={<Icon />}>
            {t(title)}
          </Button>
        ))}
    </Group>
  );
}
