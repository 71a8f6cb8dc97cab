import Type from 'typebox';
import type { Calls } from '../schema';

export const pictureCalls = {
  'POST /desk/pictures': {
    summary: 'Keep a picture, whose bytes are the whole body. Guests see it once a save of the settings names its path',
    output: Type.Object({ path: Type.String() }),
  },
} satisfies Calls;
