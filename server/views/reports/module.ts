import type { ServerModule } from '../../platform/core/module';
import { readBreakfasts } from './breakfasts';
import { readDebts } from './debts';
import { readReport } from './report';
import { readTakings } from './takings';
import { writeWorkbook } from './workbook';

const MAX_DEBTS_LISTED = 200;

export const reports: ServerModule = {
  routes(api, ctx) {
    api.serve('GET /desk/takings', 'money', ({ input }) => readTakings(ctx, input));
    api.serve('GET /desk/report', 'reports', ({ input, language }) => readReport(ctx, language, input));
    api.serve('GET /desk/report/debts', 'reports', () => readDebts(ctx, MAX_DEBTS_LISTED));
    api.serve('GET /desk/report/breakfasts', 'reports', ({ input, language }) =>
      readBreakfasts(ctx, language, input.day),
    );
    api.serve('GET /desk/report/xlsx', 'reports', async ({ input, language }) => {
      const workbook = await writeWorkbook(language, {
        hotelName: ctx.hotel.name[language],
        report: await readReport(ctx, language, input),
        debts: await readDebts(ctx),
        breakfasts: await readBreakfasts(ctx, language),
      });
      return { filename: `report-${input.from}-${input.to}.xlsx`, content: workbook.toString('base64') };
    });
  },
};
