import type { Migration } from '../schema-builder';

export const reporting: Migration = async ({ table }) => {
  await table(
    'guest_reports',
    {
      person_id: 'integer not null references registered_people (id) on delete cascade',
      kind: 'text not null',
      reported_at: 'bigint not null',
    },
    'primary key (person_id, kind)',
  );
};
