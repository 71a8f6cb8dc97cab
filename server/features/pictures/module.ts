import { DAY_MS, SECOND_MS } from '@contract/dates';
import type { ServerModule } from '../../platform/core/module';
import { serveMedia } from './media';
import { forgetFolderSizes, prepareSizes } from './sizes';
import { serveUploads } from './upload';

export const pictures: ServerModule = {
  async routes({ app }, ctx) {
    serveMedia(app, ctx);
    await app.register(async (scope) => serveUploads(scope, ctx));
  },
  jobs: [
    {
      name: 'prepare-picture-sizes',
      everyMs: 10 * SECOND_MS,
      followsSettings: true,
      duty: { ru: 'Подготовка фотографий', en: 'Preparing photos' },
      run: prepareSizes,
    },
    { name: 'forget-folder-picture-sizes', everyMs: DAY_MS, run: forgetFolderSizes },
  ],
};
