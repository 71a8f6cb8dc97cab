import { expect, test } from 'vitest';
import { onBothDatabases } from '../support/api';
import { sell } from '../support/desk';

onBothDatabases('spellings', (open) => {
  test('desk search finds a booking, a companion and an account by another spelling of the surname', async () => {
    const hotel = await open({ settings: { categories: [{ id: 'double', rooms: 5, adults: 2, price: 10000 }] } });
    const staff = await hotel.staff();
    await hotel.guest('+79261234567', { name: 'Юлия', surname: 'Щербакова' });
    await hotel.guest('+79261234568', { name: 'Oleg', surname: 'Yuryev' });
    for (const surname of ['Щербакова', 'Iurev', 'Римская-Корсакова', 'Überall', 'Мишина'])
      await sell(staff, { guest: { name: 'Юлия', surname } });
    const { id } = await hotel.ctx.db
      .selectFrom('people')
      .select('id')
      .where('surname', '=', 'Мишина')
      .executeTakeFirstOrThrow();
    await hotel.ctx.db
      .updateTable('people')
      .set({ surname: 'Хохлов', folded_name: 'хохлов юлия' })
      .where('id', '=', id)
      .execute();

    const expected = {
      scherbakova: ['Щербакова Юлия', 'Щербакова Юлия'],
      'Yulia SHCHERBAKOVA': ['Щербакова Юлия', 'Щербакова Юлия'],
      'Shcherbakova юл': ['Щербакова Юлия', 'Щербакова Юлия'],
      юрьев: ['Iurev Юлия', 'Yuryev Oleg'],
      'Rimskaya Korsakova': ['Римская-Корсакова Юлия'],
      Ueberall: ['Überall Юлия'],
      Hohlov: ['Мишина Юлия'],
      'Shcherbakova Anna': [],
      Misina: [],
    };
    for (const [q, names] of Object.entries(expected)) {
      const { bookings, guests } = await staff.call('GET /desk/search', { q });
      expect([q, ...bookings.map(({ guest }) => guest), ...guests.map(({ name }) => name)]).toEqual([q, ...names]);
    }
  });
});
