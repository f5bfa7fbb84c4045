import { describe, expect, test } from "vitest";
import { rowsOf } from "./read.js";
import { cases, dated, outcomeOf, questionsOf } from "./small-table.js";

/** The sign of each row as it is read and `!` for each row error, then what else the reading says; or its questions. */
function signsIn(files) {
  const outcome = outcomeOf(files);
  const { statements, warnings, rowErrorCount } = outcome.reading;
  const signs = rowsOf(outcome.reading).map(({ amount }) => (amount === "0.00" ? "0" : amount[0] === "-" ? "-" : "+"));
  const notes = [...(statements[0]?.type ? [statements[0].type] : []), ...warnings.map(({ code }) => code)];
  return questionsOf(outcome) || [signs.join("") + "!".repeat(rowErrorCount), ...notes].join(" ");
}

const signs = (header, rows, name = "export.csv") => signsIn({ [name]: dated(header, rows) });

const P = "Description,Amount";
const B = "Description,Amount,Balance";
/** Rows whose words say nothing. */
const mute = (count, sign = "") =>
  Array.from({ length: count }, (_, at) => `ELM ${"ABCDEFGHIJKL"[at]}X,${sign}1${at}.37`).join(" / ");
const THANKS = "PAYMENT THANK YOU";
const NOTICE = "Thank you for choosing us. Ask in any branch about our new";

cases(
  "an all-positive file needs more than one word, or round sums",
  signs,
  `
  sign? | ${P} | ${mute(3)}
  sign? | ${P} | ELM DENTAL,150.00 / OAK GYM,200.00 / VET CARE,100.00
  sign? | ${P} | dentist,15.10 / gym,20.20
  sign? | ${P} | FLOWERS FROM THE VALLEY,45.10 / ${mute(2)}
  sign? | ${P} | ACH BODYWORKS,45.10 / ${mute(1)}
  sign? | ${P} | CASHBACK CARS,45.10 / ${mute(1)}
  sign? | ${P} | ACME PAYROLL,45.10 / ${mute(1)}
  ++ | ${P} | Payroll,45.10 / ${mute(1)}
  + | ${P} | ACME PAYROLL,45.10
  + | ${P} | ELM REFUND,45.10
  ++++ | ${P} | ELM REFUND,45.10 / OAK REFUND,3.10 / ${mute(2)}
  sign? | ${P} | ELM REFUND,45.10 / OAK REFUND,3.10 / ${mute(3)}
  ++++++ | ${P} | ACH ELM,45.10 / ACH OAK,3.10 / ${mute(4)}
  sign? | ${P} | ACH ELM,45.10 / ACH OAK,3.10 / ${mute(5)}
  sign? | ${P} | ACH ELM,45.10 / ACH OAK,3.10 / ${mute(1)} | visa.csv
  ++++++++ | ${P} | ACME PAYROLL,45.10 / ACME SALARY,3.10 / ${mute(6)}
  sign? | ${P} | ACME PAYROLL,45.10 / ACME SALARY,3.10 / ${mute(7)}
  sign? | ${P} | ACME PAYROLL,45.10 / ACME SALARY,3.10 / ${mute(3)} | visa.csv
  sign? | ${P} | PAYROLL FEE,45.10 / SALARY FEE,3.10 / ${mute(3)}
  sign? | ${P} | PAYROLL STORE,45.10 / SALARY STORE,3.10 / ${mute(7)}
  sign? | ${P} | ACME PAYROLL,45.10 / ACME SALARY,3.10 / ELM CAFE,4.10 / OAK MARKET,5.10
  00 | ${P} | ELM,0.00 / OAK,0.00`,
);

cases(
  "earnings beside rows of both signs",
  signs,
  `
  ++- | ${P} | ACME PAYROLL,45.10 / ${mute(1)} / OAK,-3.10
  +++++--- | ${P} | ACME PAYROLL,45.10 / ${mute(4)} / ${mute(3, "-")}
  sign? | ${P} | ACME PAYROLL,45.10 / ${mute(4)} / ${mute(2, "-")}
  ++-- | ${P} | ACME PAYROLL,45.10 / ELM CAFE,4.10 / ${mute(2, "-")}`,
);

cases(
  "a card's repayment is money in",
  signs,
  `
  +- card | ${P} | ${THANKS},-45.10 / ${mute(1)}
  +--- card | ${P} | ${THANKS},-45.10 / ${mute(3)}
  ++-- card | ${P} | ${THANKS},-45.10 / OAK,-3.10 / ${mute(2)}
  sign? | ${P} | ${THANKS},-45.10 / ${mute(3, "-")} / ${mute(2)}
  -++ | ${P} | ${THANKS},-45.10 / ACME PAYROLL,900.00 / ${mute(1)}
  +++- card | ${P} | ${THANKS},45.10 / ${mute(2)} / OAK,-3.10 | visa.csv
  + card | ${P} | ${THANKS},45.10 | visa.csv
  sign? | ${P} | ${THANKS},45.10 / ${mute(2)} | visa.csv
  sign? | ${P} | ${THANKS},45.10 / ${THANKS},-45.10 / ${mute(3)} | visa.csv`,
);

cases(
  "a card's export that holds only credits is not spending",
  signs,
  `
  +++ card | ${P} | ${THANKS},-45.10 / ${mute(2, "-")} | visa.csv
  sign? | ${P} | ${THANKS},-45.10 / ${mute(2, "-")}
  sign? | ${P} | ${THANKS},-45.10 / ${mute(2, "-")} / OAK,3.10 | visa.csv
  sign? | ${B} | ${THANKS},-4.00,6.00 / ELM,-1.00,5.00 / OAK,-2.00,3.00 / ASH,1.00,4.00 | visa.csv
  sign? | ${P} | AUTOPAY PAYMENT,-45.10
  sign? | ${P} | ELM REFUND,-45.10 / OAK CASHBACK,-3.10 | visa.csv
  -- | ${P} | ELM REFUND,-45.10 / OAK CASHBACK,-3.10
  -- | ${P} | ${mute(2, "-")} | visa.csv
  -- | ${P} | THANKSGIVING HAM,-45.10 / ${mute(1, "-")}
  --- | ${P} | ${THANKS},-45.10 / ${mute(2, "-")} | checking.csv
  --- | ${B} | ${THANKS},-4.00,6.00 / ELM,-1.00,5.00 / OAK,-2.00,3.00`,
);

cases(
  "markers beside the amounts",
  signs,
  `
  -+ | ${P} | ELM,4.00 DR / OAK,3.00 CR
  -+0 | ${P} | ELM,4.00 DR / OAK,3.00 CR / ASH,0.00
  -++ | ${P} | ELM,4.00 DR / OAK CAFE,3.00 / ASH CAFE,2.00
  +- card | ${P} | ELM,4.00 CR / OAK,3.00
  ++ | ${P} | ELM CAFE,+4.00 / OAK CAFE,+3.00
  +- card | ${P} | ELM,+4.00 / OAK,3.00`,
);

cases(
  "a column that gives the direction",
  signs,
  `
  -+ | ${P},Borç/Alacak | ELM,4.00,B / OAK,3.00,A
  -+ | ${P},Borç/Alacak (D) | ELM,4.00,B / OAK,3.00,A
  +- | ${P},Ausgang/Alacak | ELM,4.00,K / OAK,3.00,D
  -+ | ${P},Sign | ELM,4.00,- / OAK,3.00,+
  -- | ${P},Sign | ELM,4.00,- / OAK,3.00,-
  ++ | ${P},Direction | ELM CAFE,4.00,C / OAK CAFE,3.00,C
  ++ | ${P},Debit/Credit | ELM CAFE,4.00,C / OAK CAFE,3.00,C
  ++! | ${P},Direction | ELM CAFE,4.00,in / OAK CAFE,3.00,in / ASH,2.00,odd
  sign? | ${P},Debit card | ELM,4.00,Ada / OAK,3.00,Bo
  sign? | ${P},Credit line | ELM,4.00,Ada / OAK,3.00,Bo
  sign? | Debit or credit details,Amount | ELM,4.00 / OAK,3.00
  columns.direction? sign? | ${P},Direction | ELM,4.00,up / OAK,3.00,down
  sign? | ${P},Mark | ELM,4.00,C / OAK,3.00,C
  sign? | ${P},Mark | ELM,4.00,S / OAK,3.00,S
  -- | ${P},Mark | ELM,4.00,D / OAK,3.00,D
  -- | | ELM,4.00,S / OAK,3.00,S
  sign? | | ELM,4.00,T / OAK,3.00,T
  --!!! | ${P},Type | A,4.00,Debit / B,3.00,Debit / C,2.00,Odd / D,1.00,Odd / E,1.00,Odd
  sign? | ${P},Type | AAA,4.00,Debit / B,3.00,Odd / C,2.00,Odd / D,1.00,Odd
  sign? | ${P},Card type | AAA,4.00,Debit / BBB,3.00,Debit
  ----! | ${P},Mark | A,4.00,out / B,3.00,out / C,2.00,out / D,1.00,out / E,1.00,odd
  sign? | ${P},Mark | AAA,4.00,out / B,3.00,out / C,2.00,odd
  -+ | ${P},Category | ELM,4.00,Expense / OAK,3.00,Income
  sign? | ${P},Category | ELM,4.00,Income / OAK,3.00,Expense / ASH,2.00,Pets
  +- card | ${P},Direction | ELM,4.00,CR / OAK,3.00,
  -+! | ${P},Direction | ELM,4.00,DR / OAK,3.00,CR / ASH,2.00,
  --! | ${P},Type | ELM,4.00,Debit / OAK,3.00,Debit / ASH,2.00,
  -+0 | ${P},Direction | ELM,4.00,DR / OAK,3.00,CR / ASH,0.00,odd
  --++ | ${P},Direction | A,4.00,D / B,3.00,D / C,-1.00,D / D,2.00,C
  --++ | ${P},Type | A,4.00,Debit / B,3.00,Debit / C,-1.00,Debit / D,2.00,Credit
  -+ card | ${P},Type | ELM,4.00,Purchase / OAK,-3.00,Refund
  -++ | ${P},Type | ELM,-4.00,Debit / OAK CAFE,3.00,Credit / ASH CAFE,3.00,Credit
  -+ | ${P},Type,Mark,Direction | ELM,4.00,Refund,x,D / OAK,3.00,Purchase,x,C`,
);

cases(
  "a card's issuer may call its repayment a debit",
  signs,
  `
  +- | ${P},Type | Ihre Zahlung,45.10,Lastschrift / ELM,-3.00,Umsatz
  -+ | ${P},Type | Stadtwerke,45.10,Lastschrift / ELM,3.00,Gutschrift
  -+ | ${P},Type | ${THANKS},45.10,Debit / ELM,3.00,Credit
  -+ | ${P},Direction | Ihre Zahlung,45.10,Lastschrift / ELM,3.00,Gutschrift`,
);

cases(
  "a sale is a seller's income and a cardholder's spending",
  signs,
  `
  ++ | Type,Description,Amount,Fee,Net | charge,ELM,10.00,1.00,9.00 / charge,OAK,5.00,1.00,4.00
  +- | Type,${P} | charge,ELM,10.00 / payout,OAK,-10.00
  -- | Type,Description,Net | charge,ELM,10.00 / charge,OAK,5.00
  -- | Type,${P} | charge,Payout,10.00 / charge,OAK,5.00
  sign? | Type,${P} | Sale,ELM,10.00 / Sale,OAK,5.00 / Refund,ELM,-10.00
  --+ card | Type,${P} | Sale,ELM,10.00 / Sale,OAK,5.00 / Payment,ELM,-10.00
  --+ card | Type,${P},Card | Sale,ELM,10.00,4417 / Sale,OAK,5.00,4417 / Refund,ELM,-10.00,4417`,
);

cases(
  "a broker's actions",
  signs,
  `
  -++ | Action,Symbol,Shares,Amount | Buy,ACME,1,5.00 / Dividend,ACME,,1.00 / Rights,ACME,,1.00
  --+ | Action,Symbol,Shares,Amount | Buy,ACME,1,5.00 / Tax,ACME,,-1.00 / Tax,ACME,,1.00
  -+- | Action,Symbol,Shares,Amount | Withdrawal,,,5.00 / Rights,ACME,,1.00 / Custody fee,,,1.00
  -++ | Name,Action,Symbol,Shares,Amount | Acme,Buy,ACME,1,5.00 / Best Buy,Dividend,BBY,,1.00 / Acme,Rights,ACME,,1.00
  -+ | Side,Symbol,Shares,Amount | buy,ACME,1,5.00 / sell,ACME,1,1.00`,
);

cases(
  "the balance",
  signs,
  `
  -+- | ${B},Mark | A,4.00,6.00,u / B,3.00,9.00,v / C,1.00,8.00,u
  columns.direction? | ${B} | A,1.00,10.00 / B,4.00,6.00 / C,3.00,9.00 / D,1.00,8.00
  --- | ${B} | ELM,1.00,10.00 / OAK,4.00,6.00 / ASH,2.00,4.00 | visa.csv
  --- | ${B} | ELM,1.00,10.00 / OAK,4.00,6.00 / ASH,2.00,4.00
  +++ | ${B} | ELM,1.00,10.00 / OAK,4.00,14.00 / ASH,2.00,16.00
  sign? | ${B} | ELM,1.00,10.00 / OAK,4.00,14.00 / ASH,2.00,16.00 | visa.csv
  sign? | ${B} | Deposit,10.00,10.00 / OAK,4.00,6.00 / ASH,2.00,4.00
  +++ | ${B} | Deposit,10.00,10.00 / OAK,4.00,14.00 / ASH,2.00,16.00
  -++ | Description,Debit,Credit,Balance | ELM,,1.00,10.00 / Salary,4.00,,14.00 / Interest earned,2.00,,16.00
  +-- | Description,Debit,Credit,Balance | ELM,,1.00,10.00 / OAK,4.00,,14.00 / ASH,2.00,,16.00
  +-- card | Description,Debit,Credit,Balance | ${THANKS},,1.00,10.00 / Salary,4.00,,14.00 / ASH,2.00,,16.00
  +-- | Description,Debit,Credit,Balance | ELM,,1.00,10.00 / Salary,4.00,,14.00 / ASH CAFE,2.00,,16.00`,
);

cases(
  "the amount's header, and columns that repeat it",
  signs,
  `
  -- card | Description,Debit | ELM,4.00 / OAK,3.00
  -- card | Description,Amount spent | ELM,4.00 / OAK,3.00
  +- | Description,Debit | ELM,4.00 / OAK,-3.00
  sign? | Description,Debit/Credit amount | ELM,4.00 / OAK,3.00
  ++- | ${P},Debit,Credit | ELM CAFE,4.00,,4.00 / OAK CAFE,3.00,,3.00 / ASH,-1.00,1.00,`,
);

cases(
  "wording that agrees with the signs",
  signs,
  `
  +++- | ${P} | ${mute(3)} / RENT,-3.00
  +++-- | ${P} | ${mute(3)} / RENT,-3.00 / OAK,-1.00
  sign? | ${P} | ${mute(4)} / RENT,-3.00 / ${mute(2, "-")}
  sign? | ${P} | ${mute(3)} / RENT,-3.00 | visa.csv
  sign? | ${P} | ${mute(3)} / RENT,2.00 / RENT,-3.00 / LOYER,-3.00 / MIETE,-3.00
  ++++++----- | ${P} | ${mute(5)} / RENT,2.00 / RENT,-3.00 / LOYER,-3.00 / MIETE,-3.00 / RENT,-4.00 / RENT,-5.00
  ++ | ${P} | ELM STORE REFUND,4.00 / OAK STORE REFUND,3.00
  ++-- | ${P} | ${mute(2)} / ${mute(2, "-")}
  +- | ${P} | ELM CAFE,4.00 / OAK CAFE,-3.00
  sign? | ${P} | ELM CAFE,4.00 / OAK,-3.00
  sign? | ${P} | ELM CAFE,4.00 / ASH CAFE,4.00 / OAK CAFE,-3.00 | checking.csv
  ++- assumed_sign | ${P} | lessons,4.00 / lessons,5.00 / chalk,-3.00
  +++++- assumed_sign | ${P} | aa,4.00 / bb,5.00 / cc,5.00 / dd,5.00 / aa,5.00 / chalk,-3.00
  sign? | ${P} | aa,4.00 / bb,5.00 / cc,5.00 / dd,5.00 / ee,5.00 / chalk,-3.00
  sign? | ${P} | lessons,4.00 / lessons,5.00 / cafe,-3.00
  sign? | ${P} | Elm Dental,4.00 / lessons,5.00 / chalk,-3.00
  sign? | ${P} | ELM CAFE,4.00 / ${mute(3)} | checking.csv
  +++++ | ${P} | ELM CAFE,4.00 / ${mute(4)} | checking.csv
  sign? | ${P} | RENT,4.00 / MIETE,4.00 / ${mute(1)} | checking.csv
  ++ | ${P} | RENT,4.00 / ${mute(1)} | checking.csv`,
);

cases(
  "what shows a bank account or a card",
  signs,
  `
  ++ | ${P} | ${mute(2)} | savings.csv
  sign? | ${P} | ${mute(2)} | savings card.csv
  ++ | Savings account > ${P} | ${mute(2)}
  sign? | ${NOTICE} and better kind of savings account > ${P} | ${mute(2)}
  ++ | DE02120300000000202051 > ${P} | ${mute(2)}
  sign? | AB12 report > ${P} | ${mute(2)}
  ++ | Counterparty,Amount | ${mute(2)}
  ++ | Name,Amount,Counterparty account | ELM,4.00,12345678 / OAK,3.00,87654321
  ++ | ${P},Cheque | ELM,4.00, / OAK,3.00,
  ++ | ${P},Cheque,Card number | ELM,4.00,,4417 / OAK,3.00,,4417
  +- | ${P},Cheque | ${THANKS},4.00, / OAK,-3.00,
  +-- | ${B} | ${THANKS},4.00,10.00 / OAK,-3.00,7.00 / ASH,-1.00,6.00
  sign? | ${P},Card number | ELM,4.00,4417 / OAK,-3.00,4417
  sign? | ${P},Card number | ELM,4.00,4417 / OAK,3.00,4417 | savings.csv
  sign? | ${P},Cardholder | ELM,4.00,Ada / OAK,-3.00,Ada
  +- | Description,Card amount | ELM,4.00 / OAK,-3.00
  sign? | ${P},Shipping | ELM,4.00,Post / OAK,-3.00,Post
  +- | ${P},Shipping,Fee | ELM,4.00,Post,0.00 / OAK,-3.00,Post,0.00
  sign? | Your Mastercard statement for the month of March > ${P} | ELM,4.00 / OAK,-3.00
  - card | Your Mastercard statement for the month of March > ${P} | OAK,-3.00
  - card | 信用卡账单 > ${P} | OAK,-3.00
  - | 感谢您选择本行服务请到任何一家分行咨询我们新推出的信用卡 > ${P} | OAK,-3.00
  - | ${NOTICE} and better kind of Mastercard > ${P} | OAK,-3.00
  - | Visa debit > ${P} | OAK,-3.00`,
);

describe("a known layout gives way to the file", () => {
  const known = (header, cells) => (rows) =>
    signsIn({
      "a.csv": `${header}\n${rows
        .split(" / ")
        .map((row) => `03/14/2025,03/15/2025,${cells(...row.split(","))}\n`)
        .join("")}`,
    });
  const negative = known(
    "Transaction Date,Post Date,Description,Category,Type,Amount",
    (text, amount) => `${text},,,${amount}`,
  );
  const positive = known("Trans. Date,Post Date,Description,Amount,Category", (text, amount) => `${text},${amount},`);
  const cafes = (count) => Array.from({ length: count }, () => "ELM CAFE,4.00").join(" / ");

  test.each([
    [negative, mute(4), "++++ card"],
    [negative, cafes(3), "+++ card"],
    [negative, cafes(4), "sign?"],
    [negative, `${THANKS},-4.00 / ${mute(2)}`, "+-- card"],
    [negative, `${THANKS},-4.00 / ${THANKS},4.00 / ${mute(1)}`, "-++ card"],
    [positive, cafes(4), "---- card"],
    [positive, `${THANKS},4.00 / ${mute(2, "-")}`, "+-- card"],
  ])("%#: %2$s", (read, rows, expected) => {
    expect(read(rows)).toBe(expected);
  });
});

describe("another export of the account", () => {
  const BANK = dated(P, `ACME PAYROLL,900.00 / ${mute(4, "-")}`);
  const CARD = dated(P, `${THANKS},-90.00 / ${mute(4)}`);

  test.each([
    ["a", BANK, mute(3), "+++"],
    ["a", BANK, mute(4), "sign?"],
    ["a 4417", BANK, mute(4), "++++"],
    ["a", CARD, mute(4), "---- card"],
    ["a", CARD, mute(3, "-"), "+++ card"],
    ["a", CARD, mute(4, "-"), "----"],
  ])("settles a sign that is in doubt: %#", (name, teacher, rows, expected) => {
    expect(signsIn({ [`${name} (1).csv`]: teacher, [`${name} (2).csv`]: dated(P, rows) })).toBe(expected);
  });

  test.each([
    ["ELM,4.00, / ACME PAYROLL,,9.00", "OAK,,3.00", "+"],
    ["ELM,4.00, / ACME PAYROLL,,9.00", "OAK,3.00,", "- card"],
    ["ACME PAYROLL,,9.00", "OAK,3.00,", "sign?"],
    ["ACME PAYROLL,9.00,,x / ELM,-4.00,,x", "OAK,3.00,,x", "sign?"],
    ["ACME PAYROLL,9.00,x, / ELM,-4.00,x,", "OAK,3.00,x,", "+"],
  ])("with no header, %s makes %s %s", (teacher, rows, expected) => {
    expect(signsIn({ "a (1).csv": dated("", teacher), "a (2).csv": dated("", rows) })).toBe(expected);
  });
});

cases(
  "a column of kinds beside signed amounts",
  signs,
  `
  -+-- | ${P},Type | A,-4.00,Debit / B,3.00,Credit / C,-1.00,Credit / D,-2.00,Odd
  sign? | ${P},Type | AAA,-4.00,Debit / B,3.00,Debit / C,1.00,Odd / D,2.00,Odd
  -++ | ${P},Type | AAA,-4.00,Debit / B,3.00,Credit / C CAFE,1.00,Debit
  -- | ${P},Category | ELM,4.00,Expense / OAK,3.00,Expense
  sign? | ${P},Card | ELM,4.00,Debit / OAK,3.00,Debit
  -+ | ${P},Card | ELM,4.00,Debit / OAK,3.00,Credit
  -+ | ${P},Debit/Dare | ELM,4.00,D / OAK,3.00,C
  +- | ${P},Bij/Borç | ELM,4.00,C / OAK,3.00,D
  -+0 | ${P},Direction | ELM,4.00,D / OAK,3.00,C / ASH,0.00,C
  sign? | ${P},Debit,Credit | ELM CAFE,4.00,9.00,4.00 / OAK CAFE,3.00,,3.00 / ASH,-1.00,1.00,
  sign? | ${P},Debit,Credit | ELM CAFE,4.00,,4.00 / OAK CAFE,3.00,,3.00 / ASH,-1.00,1.00,9.00
  ++- | ${P},Debit fee,Debit,Credit | ELM CAFE,4.00,0.00,,4.00 / OAK CAFE,3.00,0.00,,3.00 / ASH,-1.00,0.00,1.00,
  ++- | Description,Debit/Credit,Debit,Credit | ELM CAFE,4.00,,4.00 / OAK CAFE,3.00,,3.00 / ASH,-1.00,1.00,
  ++ | ${P} | AUTOPAY PAYMENT,4.00 / AUTOPAY PAYMENT,3.00 | visa.csv`,
);
