import Type from 'typebox';
import { Group, Label, List, Picture, Text } from './fields';

export const guideSettings = {
  guide: Group(
    {
      articles: List(
        Group({ title: Text(), text: Text({ description: 'Markdown' }), picture: Type.Optional(Picture()) }),
        { description: 'Anyone can read them, with no sign-in' },
      ),
      taxi: List(Group({ title: Text(), number: Label(), note: Text({ default: '' }) }), {
        description: 'Local taxis that a guest can ring',
      }),
    },
    { default: {} },
  ),
};
