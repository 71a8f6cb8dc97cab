import { formatDay, type Instant, MINUTE_MS, SECOND_MS, wallClock } from '@contract/dates';
import type { Text } from '@contract/language';
import { behindOthersByMs, clockDoubt, type Doubt } from '../platform/core/clock-watch';
import type { Context } from '../platform/core/context';
import { lateJobs } from '../platform/core/jobs';
import type { ServerModule } from '../platform/core/module';
import { steadinessOf } from '../platform/core/steady-clock';
import { readWarnings, type Warning } from '../platform/core/warnings';
import { unavailable } from '../platform/http/errors';

const PATIENCE_MS = 3 * SECOND_MS;

/** Throws `database_away` if the database refuses a query, or does not answer in time. */
export async function assertDatabaseAnswers({ db }: Context): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const tooLate = new Promise((_resolve, reject) => (timer = setTimeout(reject, PATIENCE_MS)));
  try {
    await Promise.race([db.selectFrom('meta').select('key').limit(1).execute(), tooLate]);
  } catch {
    throw unavailable('database_away');
  } finally {
    clearTimeout(timer);
  }
}

const CLEARING_UP: Text = { ru: 'Удаление устаревших данных', en: 'Deleting old records' };

/** Includes the year, since a wrong clock may be wrong only in that. */
function inWords({ hotel }: Context, at: Instant): Text {
  const { day, time } = wallClock(at, hotel.timezone);
  return {
    ru: `${formatDay(day, 'ru', { dateStyle: 'long' })}, ${time}`,
    en: `${formatDay(day, 'en', { dateStyle: 'long' })}, ${time}`,
  };
}

function clockWarning(ctx: Context, doubt: Doubt): Warning {
  const [from, now, until] = [inWords(ctx, doubt.from), inWords(ctx, ctx.now()), inWords(ctx, doubt.until)];
  return {
    code: 'clock_jumped',
    text: {
      ru: `Сервер был выключен, или его часы ушли вперёд: было ${from.ru}, а сейчас на них ${now.ru}. Если время неверное, исправьте его на сервере. До ${until.ru} старые данные не удаляются.`,
      en: `The server was off, or its clock has jumped ahead: it was ${from.en}, and now it says ${now.en}. If that is wrong, set the server’s clock. No old records are deleted until ${until.en}.`,
    },
  };
}

function differingClocks(behindByMs: number): Warning {
  const minutes = Math.round(behindByMs / MINUTE_MS);
  return {
    code: 'clock_jumped',
    text: {
      ru: `Часы серверов отеля расходятся примерно на ${minutes} мин. Включите на каждом синхронизацию времени.`,
      en: `The clocks of the hotel’s servers differ by about ${minutes} minutes. Put each of them on network time.`,
    },
  };
}

async function backgroundWarnings(ctx: Context): Promise<Warning[]> {
  const doubt = await clockDoubt(ctx);
  const behindByMs = await behindOthersByMs(ctx);
  // The demo is often off for days, so it gets no warning about a gap in time.
  const isDemo = ctx.sandbox && ctx.hotel.demoBookings;
  const ofDoubt = doubt && !doubt.isRoutine && !isDemo ? [clockWarning(ctx, doubt)] : [];
  const ofClock = behindByMs > 0 ? [differingClocks(behindByMs)] : ofDoubt;
  // No job runs until the clock has settled, so the warnings about late jobs, which advise a restart, are left out.
  if (doubt && !steadinessOf(ctx.now).hasSettled()) return ofClock;
  const late = (await lateJobs(ctx)).filter(({ job }) => !doubt || job.duty);
  const warnings = late.map(({ job: { name, duty = CLEARING_UP }, since }): Warning => {
    const when = inWords(ctx, since);
    const text = {
      ru: `${duty.ru}: не выполняется с ${when.ru}. Перезапустите сервер, а если не поможет, поищите в его журнале ${name}.`,
      en: `${duty.en}: not done since ${when.en}. Restart the server, and if that does not help, look for ${name} in its log.`,
    };
    return { code: 'job_late', subject: name, text };
  });
  return [...ofClock, ...warnings];
}

export const health: ServerModule = {
  routes(api, ctx) {
    api.serve('GET /health', 'public', async () => {
      await assertDatabaseAnswers(ctx);
      const warnings = (await readWarnings(ctx)).map(({ code, subject }) => ({ code, subject }));
      return { ok: true, ...(warnings.length > 0 && { warnings }) };
    });
  },
  warnings: backgroundWarnings,
};
