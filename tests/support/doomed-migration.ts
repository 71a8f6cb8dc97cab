// Migrates a database, and is killed with SIGKILL just before its FATAL_STATEMENT. If it lives, it prints their count.
import { migrate } from '../../server/platform/db/migrations/migrate';
import { openStore } from '../../server/platform/db/open';

const { DATA_DIR, DATABASE_URL, FATAL_STATEMENT } = process.env;
const store = openStore(DATA_DIR!, DATABASE_URL);
let statements = 0;
const db = store.db.withPlugin({
  transformQuery({ node }) {
    if ((statements += 1) === Number(FATAL_STATEMENT)) process.kill(process.pid, 'SIGKILL');
    return node;
  },
  transformResult: ({ result }) => Promise.resolve(result),
});
await migrate({ ...store, db });
await store.db.destroy();
console.log(statements);
