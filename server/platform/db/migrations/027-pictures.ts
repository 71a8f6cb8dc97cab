import type { Migration } from '../schema-builder';

export const pictureSizes: Migration = async ({ table, index }) => {
  await table(
    'picture_sizes',
    {
      source: 'text not null',
      width: 'integer not null',
      file_hash: 'text references hotel_files (hash) on delete cascade',
      type: 'text not null',
      created_at: 'bigint not null',
      bytes: 'bytes not null',
    },
    'primary key (source, width)',
  );
  await index('picture_sizes', ['file_hash']);
};
