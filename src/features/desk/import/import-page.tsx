import { Button } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import useSWR from 'swr';
import type { Output } from '@contract/api';
import type { ImportPreview } from '@contract/api/imports';
import { Page, Panel } from '@/components/page';
import { Problem } from '@/components/problem';
import { Empty, Loading } from '@/components/states';
import steps from '@/components/steps.module.css';
import { COMMON } from '@/i18n/common';
import { type Texts, useLanguage, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import type { ApiError } from '@/lib/api-error';
import { commit } from '@/lib/commit';
import { useAction } from '@/lib/use-action';
import { type ChosenFile, draft } from './draft';
import { FileDrop } from './file-drop';
import { ImportBar } from './import-bar';
import styles from './import.module.css';
import { countOf, PlanStep } from './plan-step';
import { ReadingStep } from './reading-step';

const TEXTS = {
  title: { ru: 'Импорт броней', en: 'Import bookings' },
  lead: {
    ru: 'Перенесите брони из другой программы или с площадки. Письма гостям не отправляются.',
    en: 'Bring bookings in from another program or a travel site. No emails are sent to guests.',
  },
  reading: { ru: 'Разбор файла', en: 'Check the file' },
  plan: { ru: 'Изменения', en: 'What will change' },
  rows: {
    ru: '{n, plural, one {# строка} few {# строки} other {# строк}}',
    en: '{n, plural, one {# row} other {# rows}}',
  },
  system: { ru: 'выгрузка {name}', en: 'an export from {name}' },
  remembered: { ru: 'учтены прошлые ответы', en: 'read with your earlier answers' },
  done: { ru: 'Брони загружены', en: 'Bookings imported' },
  counts: {
    ru: 'Добавлено:\u00a0{added}. Изменено:\u00a0{changed}. Отменено:\u00a0{cancelled}.',
    en: 'Added: {added}. Changed: {changed}. Cancelled: {cancelled}.',
  },
  chart: { ru: 'Открыть шахматку', en: 'Open the chart' },
} satisfies Texts;

const HOW_IT_GOES = [
  {
    title: TEXTS.reading,
    text: {
      ru: 'Вы увидите, что значит каждый столбец, статус и категория, и сможете поправить. Ответы запомнятся.',
      en: 'You see how each column, status and category was understood, and can correct it. Your answers are remembered.',
    },
  },
  {
    title: TEXTS.plan,
    text: {
      ru: 'До загрузки видно, какие брони добавятся, изменятся или отменятся. Повторный файл ничего не задвоит.',
      en: 'Before anything is stored, you see which bookings will be added, changed or cancelled. Importing a file twice creates no duplicates.',
    },
  },
];

type Counts = Output<'POST /desk/import'>;

const Review = observer(function Review({
  file,
  onDone,
}: {
  file: ChosenFile;
  onDone: (counts: Counts) => void;
}): ReactNode {
  const [t, language] = [useT(), useLanguage()];
  const [params, setParams] = useSearchParams();
  // Not `useApi`, whose key would hold the whole file.
  const { data, error, isValidating, mutate } = useSWR<ImportPreview, ApiError>(
    [file.id, draft.choices, draft.terms.update, draft.terms.cancel_missing, language],
    () => api('POST /desk/import/preview', draft.requestFor(file), { quiet: true }),
    { keepPreviousData: true, revalidateOnFocus: false, shouldRetryOnError: false, dedupingInterval: 0 },
  );
  const isPlan = params.has('plan') && data?.questions === 0;
  function show(plan: boolean): void {
    if (plan !== isPlan) setParams(plan ? { plan: '' } : {});
    scrollTo(0, 0);
  }

  const run = useAction(async ({ plan }: ImportPreview) => {
    try {
      await commit(
        'POST /desk/import',
        { ...draft.requestFor(file), fingerprint: plan?.fingerprint ?? '' },
        { about: 'entry' },
      );
    } catch (refusal) {
      await mutate();
      throw refusal;
    }
    // A repeat after a lost reply finds nothing left to do, so the counts are those that were agreed to.
    onDone({ added: countOf(plan, 'add'), changed: countOf(plan, 'change'), cancelled: countOf(plan, 'cancel') });
  });

  const about = data && [
    t(TEXTS.rows, { n: data.row_count }),
    data.system && t(TEXTS.system, { name: data.system }),
    data.is_remembered && t(TEXTS.remembered),
  ];
  return (
    <>
      <FileDrop
        current={{ name: file.name, about: about?.filter(Boolean).join(' · ') ?? '' }}
        onOpened={() => setParams({}, { replace: true })}
      />
      {error && (
        <Problem>
          {error.message}{' '}
          {error.isOutcomeUnknown && (
            <Button variant="default" ml="sm" onClick={() => void mutate()}>
              {t(COMMON.retry)}
            </Button>
          )}
        </Problem>
      )}
      {!data && !error && <Loading />}
      {data && (
        <>
          <div className={steps.steps}>
            {[false, true].map((plan, index) => (
              <button
                key={index}
                type="button"
                aria-current={plan === isPlan ? 'step' : undefined}
                disabled={plan && !isPlan && !data.plan}
                onClick={() => show(plan)}
              >
                <span>{index + 1}</span>
                {t(plan ? TEXTS.plan : TEXTS.reading)}
              </button>
            ))}
          </div>
          {isPlan ? (
            <PlanStep preview={data} />
          ) : (
            <ReadingStep preview={data} isChecking={isValidating || error !== undefined} />
          )}
          {!error && (
            <ImportBar
              preview={data}
              isPlan={isPlan}
              isBusy={isValidating || run.isBusy}
              onGo={() => (isPlan ? void run.run(data) : show(true))}
            />
          )}
        </>
      )}
    </>
  );
});

export const ImportPage = observer(function ImportPage(): ReactNode {
  const t = useT();
  const [, setParams] = useSearchParams();
  const [counts, setCounts] = useState<Counts>();
  const { file } = draft;

  function restart(done?: Counts): void {
    setCounts(done);
    if (done) draft.clear();
    setParams({}, { replace: true });
  }

  return (
    <Page title={t(TEXTS.title)} lead={!file && t(TEXTS.lead)}>
      {file ? (
        <Review key={file.id} file={file} onDone={restart} />
      ) : (
        <>
          {counts && (
            <Panel>
              <Empty icon={CircleCheck} title={t(TEXTS.done)} hint={t(TEXTS.counts, counts)}>
                <Button component={Link} to="/desk/chart">
                  {t(TEXTS.chart)}
                </Button>
              </Empty>
            </Panel>
          )}
          <FileDrop onOpened={() => restart()} />
          {!counts && (
            <ol className={styles.guide}>
              {HOW_IT_GOES.map(({ title, text }) => (
                <li key={title.en}>
                  <strong>{t(title)}</strong>
                  {t(text)}
                </li>
              ))}
            </ol>
          )}
        </>
      )}
    </Page>
  );
});
