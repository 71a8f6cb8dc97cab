import check from 'virtual:form/firstRooms';
import styles from './setup.module.css';
import { Button } from '@mantine/core';
import { Plus, Trash2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useState } from 'react';
import { useField, useFormState } from 'react-final-form';
import { isSame } from '@contract/hotel-document';
import { MAX_ADULTS_PER_ROOM, MAX_CHILDREN_PER_ROOM } from '@contract/limits';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { CounterRow } from '@/components/counter';
import { FieldGrid, TextAreaField, TextField } from '@/components/form/fields';
import { MoneyField } from '@/components/form/read-fields';
import { SchemaForm } from '@/components/form/schema-form';
import { ValuesWatch } from '@/components/form/values-watch';
import { Page, Panel } from '@/components/page';
import { PhotosField } from '@/entities/photos/photo-field';
import { hasUploads } from '@/entities/photos/uploads';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { DoorsField, NumberField } from './fields';
import { StepBar } from './frame';
import { doorsIn, roomProblems, type RoomValues, type TypedCategory } from './new-hotel';

const TEXTS = {
  title: { ru: 'Номера, цены и фото', en: 'Rooms, prices and photos' },
  lead: {
    ru: 'Одинаковые номера объедините в категорию: гость выбирает её, а не дверь. Сезоны, тарифы и завтраки добавите потом в настройках.',
    en: 'Group similar rooms into categories: guests book a category, not a particular room. Seasons, rates and breakfast come later, in Settings.',
  },
  category: { ru: 'Категория {n}', en: 'Category {n}' },
  name: { ru: 'Название категории', en: 'Category name' },
  nameExample: { ru: 'например, Стандарт', en: 'such as Double' },
  doors: { ru: 'Номера на дверях', en: 'Door numbers' },
  doorsExample: { ru: 'например, 101-112, 201, 203', en: 'such as 101-112, 201, 203' },
  price: { ru: 'Цена номера за ночь', en: 'Room price per night' },
  area: { ru: 'Площадь, м²', en: 'Area, m²' },
  adults: { ru: 'Основные места', en: 'Guests' },
  adultsHint: { ru: 'Входят в цену', en: 'Included in the price' },
  extraBeds: { ru: 'Дополнительные кровати', en: 'Extra beds' },
  extraBedsHint: { ru: 'За доплату: её цена на следующем шаге', en: 'Cost extra: you set the price in the next step' },
  children: { ru: 'Места для малышей', en: 'Small children' },
  childrenHint: { ru: 'Бесплатно, без отдельной кровати', en: 'Free, with no bed of their own' },
  description: { ru: 'Описание, если хотите', en: 'Description (optional)' },
  photos: { ru: 'Фотографии', en: 'Photos' },
  add: { ru: 'Добавить категорию', en: 'Add a category' },
  remove: { ru: 'Убрать', en: 'Remove' },
  removeTitle: { ru: 'Убрать категорию?', en: 'Remove this category?' },
  inAll: { ru: 'всего в отеле', en: 'in the hotel' },
} satisfies Texts;

const BLANK: Partial<TypedCategory> = { adults: 2, children: 0, extraBeds: 0, photos: [] };

function PlacesField({
  name,
  ...row
}: {
  name: string;
  label: string;
  hint: string;
  min?: number;
  max: number;
}): ReactNode {
  const { input } = useField<number>(name);
  return <CounterRow {...row} value={input.value} onChange={input.onChange} />;
}

function CategoryFields({ name }: { name: string }): ReactNode {
  const t = useT();
  const photos = useField<string[]>(`${name}.photos`).input;
  return (
    <div>
      <FieldGrid>
        <TextField name={`${name}.name`} label={t(TEXTS.name)} placeholder={t(TEXTS.nameExample)} autoComplete="off" />
        <MoneyField name={`${name}.price`} label={t(TEXTS.price)} />
        <DoorsField name={`${name}.rooms`} label={t(TEXTS.doors)} placeholder={t(TEXTS.doorsExample)} />
        <NumberField name={`${name}.area`} label={t(TEXTS.area)} />
      </FieldGrid>
      <div className={styles.places}>
        <PlacesField
          name={`${name}.adults`}
          label={t(TEXTS.adults)}
          hint={t(TEXTS.adultsHint)}
          min={1}
          max={MAX_ADULTS_PER_ROOM}
        />
        <PlacesField
          name={`${name}.extraBeds`}
          label={t(TEXTS.extraBeds)}
          hint={t(TEXTS.extraBedsHint)}
          max={MAX_ADULTS_PER_ROOM}
        />
        <PlacesField
          name={`${name}.children`}
          label={t(TEXTS.children)}
          hint={t(TEXTS.childrenHint)}
          max={MAX_CHILDREN_PER_ROOM}
        />
      </div>
      <TextAreaField name={`${name}.description`} label={t(TEXTS.description)} rows={2} />
      <PhotosField label={t(TEXTS.photos)} value={photos.value} onChange={photos.onChange} />
    </div>
  );
}

const Categories = observer(function Categories({
  onBack,
  setCategories,
}: {
  onBack: () => void;
  setCategories: (list: Partial<TypedCategory>[]) => void;
}): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { categories }: { categories: Partial<TypedCategory>[] } = useFormState<RoomValues>({
    subscription: { values: true },
  }).values;
  const [doomed, setDoomed] = useState<number | null>(null);

  const titleOf = (at: number): string => categories[at]?.name?.trim() || t(TEXTS.category, { n: at + 1 });
  const rooms = doorsIn(categories).length;
  const isUploading = hasUploads();

  const remove = (at: number): void => setCategories(categories.filter((_, other) => other !== at));

  return (
    <>
      {categories.map((category, at) => (
        <Panel
          key={at}
          title={titleOf(at)}
          actions={
            categories.length > 1 && (
              <Button
                variant="subtle"
                color="gray"
                leftSection={<Trash2 />}
                disabled={isUploading}
                onClick={() => (isSame(category, BLANK) ? remove(at) : setDoomed(at))}
              >
                {t(TEXTS.remove)}
              </Button>
            )
          }
        >
          <CategoryFields name={`categories[${at}]`} />
        </Panel>
      ))}
      <Button
        variant="default"
        size="lg"
        leftSection={<Plus />}
        disabled={isUploading}
        onClick={() => setCategories([...categories, BLANK])}
      >
        {t(TEXTS.add)}
      </Button>
      <ConfirmDialog
        opened={doomed !== null}
        danger
        title={t(TEXTS.removeTitle)}
        confirmLabel={t(TEXTS.remove)}
        onConfirm={() => Promise.resolve(doomed !== null && remove(doomed))}
        onClose={() => setDoomed(null)}
      >
        <p>{doomed !== null && titleOf(doomed)}</p>
      </ConfirmDialog>
      <StepBar
        label={COMMON.next}
        onBack={onBack}
        summary={
          rooms > 0 && (
            <>
              <strong>{format.count('rooms', rooms)}</strong>
              <small>{t(TEXTS.inAll)}</small>
            </>
          )
        }
      />
    </>
  );
});

interface RoomsStepProps {
  typed: RoomValues | undefined;
  onType: (values: RoomValues) => void;
  onBack: () => void;
  onSubmit: (values: RoomValues) => void;
}

export function RoomsStep({ typed, onType, onBack, onSubmit }: RoomsStepProps): ReactNode {
  const t = useT();
  // Fields are named by index, so adding or removing a category remounts the form with the current values.
  const [start, setStart] = useState({ round: 0, categories: typed?.categories ?? [BLANK] });
  return (
    <Page narrow title={t(TEXTS.title)} lead={t(TEXTS.lead)}>
      <SchemaForm<RoomValues>
        key={start.round}
        check={check}
        className={styles.column}
        onlyByButton
        initialValues={{ categories: start.categories as TypedCategory[] }}
        read={(values) => ({ values, problems: roomProblems(values) })}
        onSubmit={onSubmit}
      >
        <ValuesWatch onChange={onType} />
        <Categories onBack={onBack} setCategories={(categories) => setStart({ round: start.round + 1, categories })} />
      </SchemaForm>
    </Page>
  );
}
