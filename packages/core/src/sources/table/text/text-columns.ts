import { flowOf, wordsOf } from "../../../words/tables/vocabulary.js";
import { best, shareOf } from "../csv/sample.js";
import { holdsActions } from "../money/direction.js";
import { type Column, distinct, fillOf, has, pinnedOr, type Pins } from "../structure/columns.js";

/** The columns that say who, what and which account. */
export interface TextColumns {
  readonly description: readonly Column[];
  /** Tried in turn for a row whose description is empty. */
  readonly spare: readonly Column[];
  readonly payee: Column | undefined;
  /** The other party of money in, where the file has a column for each side. */
  readonly payer: Column | undefined;
  readonly category: Column | undefined;
  readonly type: Column | undefined;
  readonly counterpartyAccount: Column | undefined;
  readonly id: Column | undefined;
}

export function isAccountNumber(cell: string): boolean {
  return (
    /^'?(?:[A-Z]{2}\d\d[A-Z\d ]{10,}|[\d*•xX][\d*•xX ./_-]{3,}\d)(?:'|\s.*)?$/.test(cell) &&
    !/^\d+[.,]\d\d?$/.test(cell)
  );
}

function holdsAccountNumbers(column: Column): boolean {
  return shareOf(column.filled, isAccountNumber) > 0.5;
}

function isPartyName(column: Column): boolean {
  const isOther = has(
    column,
    "code",
    "holder",
    "own",
    "category",
    "card",
    "currency",
    "type",
    "reference",
    "amount",
    "date",
  );
  if (isOther || !has(column, "payee", "payer", "recipient") || column.kind === "number" || holdsAccountNumbers(column))
    return false;
  return !has(column, "account") || (has(column, "otherParty") && /n[aá]+[mz]/i.test(column.name));
}

function namesAccount(column: Column): boolean {
  return (
    has(column, "account") &&
    column.kind !== "date" &&
    !has(column, "balance", "amount", "holder", "currency", "type", "description", "date", "happened") &&
    !/blz|bic\b(?<!ja pankin bic)|bank code/i.test(column.name)
  );
}

/** The holder's own account. A bare "Account number" or "IBAN" after the other party's name is that party's. */
export function findAccount(columns: readonly Column[], pins: Pins): Column | undefined {
  return pinnedOr(pins.account, () => {
    if (columns.every(({ name }) => name === "")) {
      const first = columns.find(
        (column) =>
          column.kind !== "date" &&
          column.filled.every((cell) => isAccountNumber(cell) && cell.length >= 8) &&
          fillOf(column) === 1,
      );
      return first && first.index <= 2 && distinct(first) === 1 && (first.cells.length > 1 || first.index === 0)
        ? first
        : undefined;
    }
    const accounts = columns.filter(namesAccount);
    const party = columns.find(isPartyName);
    const hasCounterparty = accounts.some((column) => has(column, "otherParty"));
    const isOwn = (column: Column): boolean => {
      if (has(column, "otherParty") || column.kind === "empty") return false;
      if (has(column, "own")) return true;
      const isNumbered = holdsAccountNumbers(column) || has(column, "code");
      if (!isNumbered) return fillOf(column) > 0.5;
      const isScattered = fillOf(column) < 0.9 || (distinct(column) > 3 && distinct(column) * 2 > column.filled.length);
      return !isScattered && (hasCounterparty || !party || column.index < party.index);
    };
    return best(
      accounts.filter(isOwn),
      (column) =>
        (has(column, "own") ? 2 : 0) + (holdsAccountNumbers(column) ? 1 : 0) - (has(column, "payee") ? 0.5 : 0),
    );
  });
}

export function findCardNumber(columns: readonly Column[]): Column | undefined {
  return columns.find(
    (column) =>
      has(column, "card") &&
      !has(column, "amount", "holder", "currency", "otherParty") &&
      column.kind !== "date" &&
      fillOf(column) >= 0.5 &&
      shareOf(column.filled, (cell) => /\d{4}/.test(cell) && !/\d[.,]\d/.test(cell)) > 0.9,
  );
}

function findId(free: readonly Column[]): Column | undefined {
  const isUnique = (column: Column): boolean =>
    distinct(column) === column.filled.length &&
    fillOf(column) > 0.8 &&
    column.filled.every((cell) => /^(?![A-Z]{2}\d\d\w{11})\S{5,}$/.test(cell) && /\d/.test(cell));
  const own = free
    .filter(({ kind }) => kind === "text" || kind === "number")
    .filter((column) => !has(column, "otherParty", "customer", "invoice", "description", "banking"));
  return (
    own.find((column) => has(column, "id") && (!has(column, "reference") || isUnique(column))) ??
    own.find((column) => has(column, "reference") && isUnique(column))
  );
}

/** Chosen by header wherever there is one, so that a row reads alike in every export that holds it. */
function findDescription(free: readonly Column[], parties: readonly Column[], type: Column | undefined): Column[] {
  const worded = free.filter(
    (column) =>
      !parties.includes(column) &&
      column !== type &&
      !has(column, "currency", "category", "status", "id", "customer") &&
      (!has(column, "amount") || (has(column, "description") && column.kind === "text")) &&
      (!has(column, "code") || has(column, "description")),
  );
  const described = worded.filter((column) => has(column, "description") && column.kind !== "date");
  const plain = described.filter(({ name }) => wordsOf(name) === "description");
  if (plain.length > 0) return plain;
  const isRemark = (column: Column): boolean =>
    has(column, "note") ||
    (described.length === 0 &&
      (parties.length > 0 || !worded.some((other) => has(other, "note"))) &&
      /^reference$|ref ?\d$/i.test(column.name));
  const notes = worded.filter((column) => isRemark(column) && !has(column, "description"));
  const addsToDescribed = ({ name }: Column): boolean => parties.length === 0 && !/^(memo|notes?)$/i.test(name);
  const named = [...parties, ...described, ...(described.length === 0 ? notes : notes.filter(addsToDescribed))];
  // New Zealand's banks follow "Particulars" with "Code", where some put the shop's name.
  const particulars = named.find(({ name }) => /^particulars$/i.test(name));
  named.push(...free.filter(({ name, index }) => /^code$/i.test(name) && particulars?.index === index - 1));
  // Some banks spread a description over the nameless columns after it.
  for (const column of worded)
    if (column.name === "" && named.some(({ index }) => index === column.index - 1)) named.push(column);
  const isWords = (column: Column): boolean =>
    column.kind === "text" && shareOf(column.filled, (cell) => /\p{L}{2}/u.test(cell) && !isAccountNumber(cell)) >= 0.5;
  if (named.some(({ kind }) => kind !== "empty")) return named;
  const unknown = worded.filter(
    (column) => isWords(column) && !has(column, "account", "card", "holder", "direction", "price", "foreign"),
  );
  // "Umsatz" heads the amount in one bank's export and the shop in another's.
  const lastResort = free.filter(
    (column) =>
      (worded.includes(column) && column.kind === "text" && column.ideas.size === 0) ||
      (has(column, "amount") && !has(column, "foreign", "currency", "type") && isWords(column)),
  );
  return [...named, ...(unknown.length > 0 ? unknown : lastResort)];
}

function partyRank(column: Column): number {
  const isUnused = column.kind === "empty" && !/n[aá]+[mz]|nom/i.test(column.name);
  return (has(column, "payer") ? 2 + column.index / 1000 : has(column, "otherParty") ? 2 : 0) - (isUnused ? 3 : 0);
}

function findType(free: readonly Column[], pins: Pins): Column | undefined {
  const texts = free.filter(({ kind }) => kind === "text");
  const saysFlows = (column: Column): boolean => shareOf(column.filled, (cell) => flowOf(cell) !== undefined) >= 0.6;
  const unnamed = texts.find((column) => column.name === "" && distinct(column) > 1 && saysFlows(column));
  const named = texts.filter(
    (column) => has(column, "type") && !has(column, "currency", "account", "card", "description"),
  );
  return (
    unnamed ??
    named.find((column) => has(column, "happened")) ??
    named.at(0) ??
    (pins.symbol && texts.find(holdsActions))
  );
}

/** `free` are the columns that hold no date, money, currency, status or own account. */
export function findTextColumns(free: readonly Column[], pins: Pins): TextColumns {
  const names = free.filter(isPartyName);
  const payer = names.find((column) => has(column, "payer") && !has(column, "recipient"));
  const recipient = payer && names.find((column) => has(column, "recipient") && !has(column, "payer"));
  const payee = pinnedOr(pins.payee, () => recipient ?? best(names, partyRank));
  const type = findType(free, pins);
  const parties = payee && payee === recipient && payer ? [payer, payee] : payee ? [payee] : [];
  const description = pins.description ?? findDescription(free, parties, type);
  const remarks = free.filter((column) => column.kind === "text" && has(column, "description", "note", "reference"));
  const spare = pins.description ? [] : [...parties, ...remarks, ...(type ? [type] : [])];
  const accounts = free
    .filter((column) => namesAccount(column) && !has(column, "own") && !names.includes(column))
    .filter((column) => has(column, "otherParty") || holdsAccountNumbers(column));
  return {
    description,
    spare: spare
      .filter((column) => !description.includes(column))
      .toSorted((a, b) => (has(a, "id") ? 1 : 0) - (has(b, "id") ? 1 : 0)),
    payee,
    payer: parties.length > 1 ? payer : undefined,
    category: pinnedOr(pins.category, () =>
      free.find((column) => has(column, "category") && column.kind !== "number" && !has(column, "code")),
    ),
    type,
    counterpartyAccount: pinnedOr(pins.counterparty_account, () =>
      best(accounts, (column) => (has(column, "otherParty") ? 1 : 0) + fillOf(column)),
    ),
    id: pinnedOr(pins.id, () => findId(free)),
  };
}
