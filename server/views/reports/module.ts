import type { ServerModule } from '../../platform/core/module';
import { paced } from '../../platform/db/pace';
import { readBreakfasts } from './breakfasts';
import { readDebts } from './debts';
import { readReport } from './report';
import { readTakings } from './takings';
import { writeWorkbook } from './workbook';

const MAX_DEBTS_LISTED = 200;

export const reports: ServerModule = {
  routes(api, ctx) {
    api.serve('GET /desk/takings', 'money', ({ input }) => readTakings(paced(ctx), input));
    api.serve('GET /desk/report', 'reports', ({ input, language }) => readReport(paced(ctx), language, input));
    api.serve('GET /desk/report/debts', 'reports', () => readDebts(paced(ctx), MAX_DEBTS_LISTED));
    api.serve('GET /desk/report/breakfasts', 'reports', ({ input, language }) =>
      readBreakfasts(paced(ctx), language, input.day),
    );
    api.serve('GET /desk/report/xlsx', 'reports', async ({ input, language }) => {
      const workbook = await writeWorkbook(language, {
        hotelName: ctx.hotel.name[language],
        report: await readReport(paced(ctx), language, input),
        debts: await readDebts(paced(ctx)),
        breakfasts: await readBreakfasts(paced(ctx), language),
      });
      return { filename: `report-${input.from}-${input.to}.xlsx`, content: workbook.toString('base64') };
    });
  },
};
