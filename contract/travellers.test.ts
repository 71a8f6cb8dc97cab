import { Value } from 'typebox/value';
import { expect, test } from 'vitest';
import { Signature, type Traveller } from './traveller-schema';
import { readDay } from './read-day';
import { readDocumentNumber } from './read-document';
import { signatureOf, signaturePath } from './signature';
import { documentsFor, fieldsFor, hasExpired, readTraveller, troublesOf } from './travellers';

const TODAY = '2027-06-10';
const ANNA: Traveller = {
  surname: 'Примерова',
  name: 'Анна',
  sex: 'female',
  birthday: '1990-05-17',
  birthplace: 'Примерск',
  citizenship: 'RU',
  document: 'internal_passport',
  document_number: '4519 123456',
  issued_on: '2019-06-04',
  issued_by: 'ОВД Примерска',
  department: '770-001',
  address: 'Примерск, Озёрная, 1',
};

test('the document and the fields follow from age and citizenship', () => {
  const kinds = (birthday: string) => documentsFor({ birthday }, TODAY).join();
  expect(kinds('2013-06-11')).toBe('birth_certificate,travel_passport');
  expect(kinds('2013-06-10')).toBe('internal_passport,birth_certificate,travel_passport');
  expect(kinds('2013-03-01')).toBe('internal_passport,travel_passport,driving_licence');
  const asks = (person: Partial<Traveller>) =>
    fieldsFor(person, TODAY).filter((field) => /migration|permit_n|with_parent|^address|department/.test(field));
  expect(asks(ANNA)).toEqual(['department', 'address']);
  expect(asks({ citizenship: 'DE', permit: 'visa' })).toEqual(['permit_number', 'migration_card']);
  expect(asks({ citizenship: 'DE', permit: 'residence' })).toEqual(['permit_number']);
  expect(asks({ citizenship: 'BY', birthday: '2009-06-11' })).toEqual(['with_parent']);
});

test('a person is tidied, and loses what is blank or does not apply', () => {
  const typed = { ...ANNA, name: ' Анна ', patronymic: ' ', document_number: '45 19 №123456', expires_on: 'soon' };
  expect(readTraveller(typed, TODAY)).toEqual({ person: ANNA, problems: {} });
  const faulty = { ...ANNA, address: ' ', department: '77', issued_on: '1989-01-01' };
  const problems = (allowsGaps: boolean) => Object.keys(readTraveller(faulty, TODAY, { allowsGaps }).problems).sort();
  expect(problems(false)).toEqual(['address', 'department', 'issued_on']);
  expect(problems(true)).toEqual(['department', 'issued_on']);
});

test.each([
  ['birth_certificate', 'iv-кл 204816', 'IV-КЛ 204816'],
  ['birth_certificate', '1У KM №204816', 'IV-КМ 204816'],
  ['birth_certificate', 'IV-QW 204816', undefined],
  ['foreign_passport', 'мр 1234567', 'MP1234567'],
  ['internal_passport', '4519 12345', undefined],
  ['driving_licence', '77 ab 123456', '77АВ 123456'],
  ['migration_card', '46171234567', '4617 1234567'],
] as const)('%s: %s', (kind, typed, value) => {
  expect(readDocumentNumber(kind, typed).value).toBe(value);
});

test("a short year in a document's dates falls in the century that makes sense", () => {
  const read = (lies: 'issue' | 'expiry') =>
    ['01.02.98', '010227', '01.02.35', '01.02'].map(
      (typed) => readDay(typed, { language: 'ru', today: TODAY, lies }).value,
    );
  expect(read('issue')).toEqual(['1998-02-01', '2027-02-01', '1935-02-01', undefined]);
  expect(read('expiry')).toEqual(['1998-02-01', '2027-02-01', '2035-02-01', undefined]);
});

test('a passport outlives the 45th birthday by 90 days, and a child needs a parent in the room', () => {
  expect(['1982-03-12', '1982-03-11'].map((birthday) => hasExpired({ ...ANNA, birthday }, TODAY))).toEqual([
    false,
    true,
  ]);
  const child: Traveller = { ...ANNA, birthday: '2019-01-01', document: 'birth_certificate', with_parent: true };
  expect(troublesOf([ANNA, child], TODAY)).toEqual([]);
  expect(troublesOf([child], TODAY)).toEqual(['child_alone']);
  expect(troublesOf([{ ...ANNA, document: 'travel_passport', expires_on: '2027-06-09' }], TODAY)).toEqual([
    'expired_document',
  ]);
});

test('any scribble becomes a signature that the server takes, and a dot is drawn', () => {
  const long = Array.from({ length: 4500 }, (_, at) => ({ x: at / 3 - 50, y: at % 400 }));
  const signature = signatureOf([[], long, ...Array.from({ length: 120 }, () => [{ x: 10.2, y: 500 }])], 450);
  expect(Value.Check(Signature, signature)).toBe(true);
  expect(signature[1]).toEqual([20, 300]);
  expect(
    signaturePath([
      [5, 5],
      [0, 0, 10, 10, 20, 0],
    ]),
  ).toBe('M5 5 L6 5 M0 0 Q10 10 15 5 L20 0');
});
