import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { type Command, Option } from 'commander';
import {
  foldLogin,
  LOGIN_PATTERN,
  LOGIN_RULE,
  PASSWORD_LENGTHS,
  randomPassword,
  STAFF_ROLES,
  type StaffRole,
} from '@contract/logins';
import { SetupError } from '../../platform/base/setup-error';
import { upgrade } from '../../platform/db/backup/upgrade';
import { openStore, SQLITE_FILE } from '../../platform/db/open';
import { fromJson } from '../../platform/db/tables';
import { addStaff, disableStaff, hasAdmin, listStaff, type Records, resetStaff } from '../../services/identity/staff';
import { assertMayUpgrade, dataOption } from './place';

interface Flags {
  data: string;
  role?: StaffRole;
  name?: string;
  passwordStdin?: boolean;
}

/** A password is never a flag, which would show in the shell's history and in the list of processes. */
async function choosePassword({ passwordStdin }: Flags): Promise<{ password: string; notice: string }> {
  if (!passwordStdin) {
    const password = randomPassword();
    return { password, notice: `\nPassword: ${password}` };
  }
  const [password = ''] = (await text(process.stdin)).split(/\r?\n/);
  // These characters mean that the text came in another encoding, and nobody could then type the password.
  if (/[\uFFFD\p{Cc}]/u.test(password.replaceAll('\t', ''))) throw new SetupError('The password is not UTF-8 text.');
  const { min, max } = PASSWORD_LENGTHS;
  if (password.length < min || password.length > max)
    throw new SetupError(`A password needs ${min} to ${max} characters.`);
  return { password, notice: '' };
}

const hasDatabase = (dataDir: string): boolean =>
  Boolean(process.env.DATABASE_URL) || existsSync(join(dataDir, SQLITE_FILE));

async function report(dataDir: string, work: (records: Records) => Promise<string>): Promise<void> {
  await assertMayUpgrade(dataDir);
  const store = openStore(dataDir, process.env.DATABASE_URL);
  try {
    await upgrade(store, dataDir);
    console.log(await store.db.transaction().execute((db) => work({ db, now: Date.now })));
  } finally {
    await store.db.destroy();
  }
}

function reportOnExisting(dataDir: string, work: (records: Records) => Promise<string>): Promise<void> {
  if (!hasDatabase(dataDir)) throw new SetupError(`There is no database in ${dataDir}. Check --data.`);
  return report(dataDir, work);
}

const noSuchLogin = (login: string): SetupError =>
  new SetupError(`Nobody has the login ${login}. "foyer staff list" shows who has one.`);

async function add(login: string, flags: Flags): Promise<void> {
  if (!LOGIN_PATTERN.test(login)) throw new SetupError(`Expected ${LOGIN_RULE}; found "${login}".`);
  const { role = 'reception', data } = flags;
  const { password, notice } = await choosePassword(flags);
  const place = hasDatabase(data) ? '' : `, in a new database in ${data}`;
  await report(data, async (records) => {
    if (!(await addStaff(records, { login, name: flags.name?.trim() || login, role, password })))
      throw new SetupError(`The login ${login} is taken. "foyer staff reset" gives it a new password.`);
    return `Added ${login} as ${role}${place}.${notice}`;
  });
}

async function reset(login: string, flags: Flags): Promise<void> {
  const { password, notice } = await choosePassword(flags);
  return reportOnExisting(flags.data, async (records) => {
    if (!(await resetStaff(records, login, password, flags.role))) throw noSuchLogin(login);
    return `${login} has a new password, and is signed out everywhere.${notice}`;
  });
}

function disable(login: string, { data }: Flags): Promise<void> {
  return reportOnExisting(data, async (records) => {
    const hadAdmin = await hasAdmin(records);
    if (!(await disableStaff(records, login))) throw noSuchLogin(login);
    const warning =
      hadAdmin && !(await hasAdmin(records)) ? '\nNo admin is left. "foyer staff reset" lets one back in.' : '';
    return `${login} is disabled, and signed out everywhere.${warning}`;
  });
}

function list({ data }: Flags): Promise<void> {
  return reportOnExisting(data, async (records) => {
    const lines = (await listStaff(records)).map(({ login, roles, disabled_at, name }) =>
      [login, disabled_at === null ? fromJson(roles)[0] : 'disabled', name].join('\t'),
    );
    return lines.join('\n') || 'There are no staff yet. "foyer staff add" adds one.';
  });
}

export function addStaffCommands(program: Command): void {
  const staff = program.command('staff').description('add, reset, disable and list staff accounts');
  const command = (name: string, description: string): Command =>
    staff.command(name).description(description).addOption(dataOption());
  const forLogin = (name: string, description: string): Command =>
    command(name, description).argument('<login>', 'the login', foldLogin);
  const withPassword = (name: string, description: string, roleHelp: string): Command =>
    forLogin(name, description)
      .addOption(new Option('--role <role>', roleHelp).choices(STAFF_ROLES))
      .option('--password-stdin', 'read the password from standard input, rather than print a random one');

  withPassword('add', 'add an account', 'reception, unless given')
    .option('--name <name>', 'the name that colleagues see')
    .action(add);
  withPassword('reset', 'set a new password, end the tokens, and enable a disabled account', 'a new role').action(
    reset,
  );
  forLogin('disable', 'stop an account from signing in, and end its tokens').action(disable);
  command('list', 'list the accounts').action(list);
}
