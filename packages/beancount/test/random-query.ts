import { Dice } from "./support.js";

/** For each type, its columns and constants, and then its compound forms. A capital word in brackets is a type. */
const GRAMMAR: Readonly<Record<string, readonly [leaves: string, forms: string]>> = {
  INT: [
    "year; month; day; lineno; 2; 7; 0; date.year",
    `(<INT> + <INT>); (<INT> - <INT>); <INT> * 3; <INT> % <INT>; -<INT>; length(<STR>); length(<SET>); year(<DATE>); day(<DATE>);
     int(<DEC>); int(<ANY>); date_diff(<DATE>, <DATE>); (<DATE> - <DATE>); round(<INT>, -1); date_part(<PART>, <DATE>)`,
  ],
  DEC: [
    "number; number; cost_number; 1.5; 100.00; price.number; position.units.number",
    `(<DEC> + <DEC>); (<DEC> - <INT>); <DEC> * <DEC>; <DEC> / <DEC>; <INT> / <INT>; <DEC> % 7; -<DEC>; abs(<DEC>); neg(<DEC>);
     round(<DEC>); round(<DEC>, 1); safediv(<DEC>, <DEC>); number(<AMOUNT>); decimal(<ANY>); decimal(<INT>); (<ANY> + 1);
     coalesce(<DEC>, 0.0); possign(<DEC>, account); getprice(currency, <MONEY>); getprice(<MONEY>, <MONEY>, <DATE>)`,
  ],
  STR: [
    "account; account; payee; narration; description; currency; flag; posting_flag; cost_currency; cost_label; location; 'rent'; entry.narration",
    `root(account, 2); root(account); parent(account); leaf(account); upper(<STR>); lower(<STR>); substr(<STR>, 1, -2); str(<ANY>);
     maxwidth(<STR>, 21); maxwidth(<STR>, 9); grep(<PATTERN>, <STR>); grepn('(.)(o+)', <STR>, 2); subst('([aeo])', '<\\1>', <STR>);
     splitcomp(account, ':', 1); coalesce(<STR>, <STR>); quarter(<DATE>); weekday(<DATE>); currency(<AMOUNT>); str(<BOOL>);
     account_sortkey(account); findfirst(<PATTERN>, <SET>); (<STR> + <STR>); str(<POSITION>); repr(<STR>); joinstr(links)`,
  ],
  DATE: [
    "date; date; cost_date; 2021-03-31; 2021-01-01; entry.date; position.cost.date",
    `(<DATE> + <INT>); date_add(<DATE>, -40); (<DATE> - interval(<SPAN>)); (<DATE> + interval(<SPAN>)); yearmonth(<DATE>);
     date_trunc(<UNIT>, <DATE>); date_bin(<SPAN>, <DATE>, 2021-01-31); date_bin(<SPAN>, <DATE>, 2020-12-01); date(year, month, 31);
     open_date(account); close_date(account); date(<ANY>); parse_date(str(<DATE>)); parse_date(str(<DATE>), '%Y-%m-%d')`,
  ],
  BOOL: [
    "number > 0; account ~ 'Assets'; year = 2021; 'trip' IN tags; currency = 'USD'; TRUE",
    `<DEC> <IS> <DEC>; <DEC> <IS> <INT>; <DATE> <IS> <DATE>; <STR> <IS> <STR>; <ANY> <IS> 3; <ANY> = 'trip'; <STR> ~ <PATTERN>;
     <STR> !~ <PATTERN>; <PATTERN> ?~ <STR>; (<BOOL> AND <BOOL>); (<BOOL> OR <BOOL>); (NOT <BOOL>); <STR> IS NULL; <ANY> IS NOT NULL;
     <DEC> BETWEEN <INT> AND <DEC>; <STR> IN <SET>; <STR> NOT IN ('rent', 'USD'); <INT> IN (1, 2, 2021); has_account(<PATTERN>);
     <PATTERN> ?~ ANY(accounts); account != ALL(accounts); empty(<INVENTORY>); bool(<STR>); 'kind' IN meta;
     account IN (SELECT account WHERE <BOOL>)`,
  ],
  AMOUNT: [
    "weight; price; position.units",
    `units(<POSITION>); cost(<POSITION>); value(<POSITION>); value(<POSITION>, <DATE>); convert(<POSITION>, <MONEY>); neg(<AMOUNT>);
     convert(<POSITION>, <MONEY>, <DATE>); convert(<AMOUNT>, <MONEY>, date); only(<MONEY>, <INVENTORY>)`,
  ],
  POSITION: [
    "position",
    "abs(<POSITION>); neg(<POSITION>); possign(<POSITION>, account); filter_currency(<POSITION>, <MONEY>)",
  ],
  INVENTORY: [
    "balance",
    "units(<INVENTORY>); cost(<INVENTORY>); value(<INVENTORY>); convert(<INVENTORY>, <MONEY>); abs(<INVENTORY>)",
  ],
  ANY: [
    "meta('kind'); entry_meta('kind'); any_meta('ref'); meta['ref']; entry.meta['ref']; open_meta(account, 'kind'); currency_meta(currency, 'ref')",
    "",
  ],
  TOTAL: [
    "count(*); sum(position); sum(number); last(balance)",
    `sum(<DEC>); sum(<INT>); sum(<AMOUNT>); sum(<POSITION>); count(<KEY>); min(<KEY>); max(<KEY>); first(<CELL>); last(<CELL>);
     min(<AMOUNT>); max(<AMOUNT>); max(<POSITION>); sum(<DEC>) / count(*); units(sum(position)); cost(sum(position));
     value(sum(position), 2021-06-01); convert(sum(position), <MONEY>); neg(sum(weight)); filter_currency(sum(position), <MONEY>)`,
  ],
  KEY: ["<STR>; <STR>; <INT>; <DATE>; <DEC>; <BOOL>; account", ""],
  CELL: ["<KEY>; <KEY>; <KEY>; <AMOUNT>; <POSITION>; <INVENTORY>; <ANY>; <SET>; position.cost; meta", ""],
  SORT: ["<KEY>; <KEY> DESC; <AMOUNT>; date DESC; number ASC", ""],
  SET: ["tags; links; other_accounts", ""],
  IS: ["=; !=; <; <=; >; >=", ""],
  MONEY: ["'USD'; 'EUR'; 'JPY'; 'KELP'", ""],
  PATTERN: [
    String.raw`'food'; '^Assets:B'; 'Bank$'; '\w+é\b'; '[A-Z]\w{2,}'; '^(?!Ex)'; 'one|two'; '[^:]+$'; '\-'`,
    "",
  ],
  SPAN: ["'1 month'; '3 months'; '10 days'; '1 year'", ""],
  UNIT: ["'week'; 'month'; 'quarter'; 'year'; 'decade'; 'century'", ""],
  PART: ["'weekday'; 'isodow'; 'week'; 'quarter'; 'isoyear'; 'decade'; 'century'; 'epoch'", ""],
  AT: [" ; AT cost; AT units; AT value", ""],
  WHERE: [" ; WHERE <BOOL>; WHERE <BOOL>", ""],
  FROM: [
    ` ; ; ; ; FROM year = 2021; FROM has_account('Food'); FROM OPEN ON 2021-02-01; FROM CLOSE ON 2021-05-01; FROM CLOSE CLEAR;
     FROM OPEN ON 2021-01-01 CLOSE ON 2021-09-01 CLEAR; FROM flag != '!' OPEN ON 2021-04-01 CLEAR`,
    "",
  ],
  QUERY: [
    `SELECT <CELL>, <CELL>, <CELL> <FROM> <WHERE>; SELECT <CELL>, <CELL> <WHERE> ORDER BY <SORT>, <SORT> LIMIT 25;
     SELECT DISTINCT <KEY>, <KEY> <WHERE> ORDER BY 2, 1 DESC; SELECT * <FROM> <WHERE>; SELECT <TOTAL>, <TOTAL> <FROM> <WHERE>;
     SELECT <KEY> AS k, <TOTAL>, <TOTAL> <FROM> <WHERE> GROUP BY k; SELECT <KEY>, <KEY>, <TOTAL> <WHERE>;
     SELECT <KEY>, <TOTAL> AS t <FROM> GROUP BY 1 HAVING count(*) > 1 ORDER BY t DESC, 1;
     SELECT account, year, <TOTAL> <WHERE> GROUP BY 1, 2 PIVOT BY 1, 2; SELECT year, flag, count(*), <TOTAL> GROUP BY 1, 2 PIVOT BY flag, year;
     SELECT k, max(n) FROM (SELECT <KEY> AS k, account, sum(<DEC>) AS n GROUP BY 1, 2) WHERE n != 0 GROUP BY k;
     BALANCES <AT> <FROM> <WHERE>; JOURNAL <PATTERN> <AT> <FROM>; SELECT * FROM <TABLE>;
     SELECT type, date, lineno, description, tags, accounts FROM #entries;
     SELECT account, open.date, open.booking, open.meta['kind'], close.date FROM #accounts`,
    "",
  ],
  TABLE: ["#transactions; prices; #balances; #notes; events; #commodities", ""],
};

function expand(type: string, depth: number, dice: Dice): string {
  const [leaves, forms] = GRAMMAR[type];
  const isCompound = forms !== "" && dice.chance(75 - 25 * depth);
  const form = dice.pick((isCompound ? forms : leaves).split(";")).trim();
  return form.replace(/<([A-Z]+)>/g, (_, part: string) => expand(part, isCompound ? depth + 1 : depth, dice));
}

/** Well-typed queries over a ledger from `randomLedger`. */
export function randomQueries(seed: number, count: number): string[] {
  const dice = new Dice(seed);
  return Array.from({ length: count }, () => expand("QUERY", 0, dice));
}
