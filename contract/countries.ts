import type { Language } from './language';

/** From the range that ISO 3166 leaves to its users. */
const STATELESS = 'XX';
const STATELESS_NAME = { ru: 'Без гражданства', en: 'Stateless person' };

/** Alpha-3 codes, as passports have them. The alpha-2 code is the first two letters, unless another follows. */
const CODES = `
  ABW:AW AFG AGO:AO AIA ALA:AX ALB AND:AD ARE:AE ARG ARM:AM ASM ATA:AQ ATF:TF ATG:AG AUS AUT:AT AZE
  BDI:BI BEL BEN:BJ BES:BQ BFA BGD:BD BGR BHR BHS:BS BIH:BA BLM BLR:BY BLZ:BZ BMU BOL BRA BRB:BB BRN:BN BTN BVT BWA
  CAF:CF CAN CCK CHE CHL:CL CHN:CN CIV CMR COD:CD COG:CG COK:CK COL COM:KM CPV:CV CRI CUB CUW:CW CXR CYM:KY CYP CZE
  DEU DJI DMA DNK:DK DOM DZA ECU EGY ERI ESH:EH ESP EST:EE ETH FIN FJI FLK:FK FRA FRO:FO FSM:FM
  GAB GBR GEO GGY GHA GIB GIN:GN GLP:GP GMB GNB:GW GNQ:GQ GRC GRD:GD GRL:GL GTM GUF:GF GUM GUY:GY
  HKG HMD HND HRV HTI HUN IDN IMN IND IOT IRL:IE IRN IRQ:IQ ISL ISR:IL ITA JAM:JM JEY JOR JPN
  KAZ:KZ KEN KGZ KHM KIR KNA KOR:KR KWT LAO LBN LBR:LR LBY:LY LCA LIE LKA LSO LTU LUX LVA
  MAC:MO MAF:MF MAR MCO MDA MDG:MG MDV:MV MEX:MX MHL MKD MLI MLT:MT MMR MNE:ME MNG MNP:MP MOZ:MZ MRT MSR MTQ:MQ MUS
  MWI MYS MYT:YT NAM NCL NER NFK NGA NIC NIU:NU NLD NOR NPL NRU NZL OMN
  PAK:PK PAN PCN:PN PER PHL PLW:PW PNG:PG POL:PL PRI PRK:KP PRT:PT PRY:PY PSE PYF:PF QAT REU ROU RUS RWA
  SAU SDN SEN:SN SGP SGS:GS SHN SJM SLB:SB SLE SLV:SV SMR SOM SPM:PM SRB:RS SSD STP SUR:SR SVK:SK SVN:SI SWE:SE SWZ:SZ
  SXM SYC:SC SYR TCA TCD:TD TGO THA TJK TKL TKM:TM TLS TON TTO TUN:TN TUR:TR TUV:TV TWN TZA
  UGA UKR:UA UMI URY:UY USA UZB VAT VCT VEN VGB VIR VNM VUT WLF:WF WSM YEM ZAF ZMB ZWE`;

/** Passports also have codes of their own: for Germany, British nationals, Kosovo, stateless people and refugees. */
const PASSPORT_CODES = 'D:DE GBD GBN GBO GBP GBS RKS:XK XXA XXB XXC XXX';

const BY_PASSPORT_CODE = new Map(
  `${CODES} ${PASSPORT_CODES}`
    .trim()
    .split(/\s+/)
    .map((entry) => {
      const [long = '', short = long.slice(0, 2)] = entry.split(':');
      return [long, short];
    }),
);

const USUAL = ['RU', 'BY', 'KZ', 'UZ', 'KG', 'TJ', 'AM', 'AZ', 'CN'];

/** ISO 3166 alpha-2 codes. */
export const COUNTRIES: readonly string[] = [...new Set([...USUAL, ...BY_PASSPORT_CODE.values()])];

export const countryOfPassport = (code: string): string | undefined => BY_PASSPORT_CODE.get(code);

const NAMES: Partial<Record<Language, Intl.DisplayNames>> = {};

export function countryName(code: string, language: Language): string {
  if (code === STATELESS) return STATELESS_NAME[language];
  return (NAMES[language] ??= new Intl.DisplayNames(language, { type: 'region' })).of(code) ?? code;
}

/** In a picker's order: those that most guests come from, and then the rest by name. */
export function countriesIn(language: Language): { code: string; name: string }[] {
  const all = COUNTRIES.map((code) => ({ code, name: countryName(code, language) }));
  const { compare } = new Intl.Collator(language);
  return [...all.slice(0, USUAL.length), ...all.slice(USUAL.length).sort((a, b) => compare(a.name, b.name))];
}
