/** The core words its next steps for an agent. These say the same, by a warning's code, to a person at a terminal. */
const STEPS: Readonly<Record<string, string | undefined>> = {
  assumed_sign: `If they are spending, run import-csv on that file with --mapping '{"sign":"inverted"}' --save. "as_is" confirms them.`,
  before_exports: "Add the bank's exports of that time, or leave those entries out with --from.",
  currency_overridden: "Leave that flag out, or set one account's currency with configure --accounts.",
  decision_overtaken: "Look at those rows again. Save a new decision, and take the old one back with --remove.",
  double_charge:
    "If you did not mean to pay again, ask for a refund. If you did, configure --edits with counted true ends this notice.",
  empty_folder:
    "Download each account's transactions from your bank as CSV and put the files in the folder, unedited. Subfolders are read only with --recursive.",
  figure_changed: "Use the figure from today's files.",
  missing_rate:
    "Add a date,symbol,price,currency file or the European Central Bank's eurofxref-hist.csv to the folder, or save prices with configure --prices.",
  old_rate: "Add newer prices to the folder, or save them with configure --prices.",
  partial_coverage: "To cover the other days, add their exports to the folder.",
  possible_repeat:
    "Say which it is with configure: --accounts merges two accounts or keeps them apart, and --edits with counted true or false settles one row.",
  possible_transfer:
    "If it is a transfer, add the other account's export or pair the rows with configure --edits. If not, give it a kind with --edits or --rules.",
  row_error: "Download the file again, or correct those lines. import-csv lists them.",
  stale_decision: "Save a new decision, or take the old one back with --remove.",
  uncertain_account: "Say which account it is with configure --accounts, naming the file under files.",
  unconfirmed_mapping: "Look at that file with import-csv, then save the right answer with --mapping and --save.",
  unknown_currency:
    "Add --assume-currency CODE, or save it with configure: --currency for the folder, --accounts for one account.",
  unread_file: "Run import-csv on that file: it asks what is open, or says why the file cannot be read.",
  void_entries: "Nothing needs doing, unless you expect those to be paid.",
};

/** Most other steps differ only in whom they address. They hold no text from a file, so rewording them alters none. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/(?:Tell|Show|Ask) the user\. /g, ""],
  [/(?:ask|tell) the user to |have them /gi, ""],
  [/tell the user that /gi, ""],
  [/put its questions to the user/g, "answer its questions"],
  [/ask the user for/gi, "get"],
  [/ask the user(?= wh|,)/gi, "find out"],
  [/\btheir(?= bank| broker)/g, "your"],
  [/\b(?:call|ask) again/gi, "run it again"],
  [/\bthe call\b/g, "the command"],
  [/\bcall (?=[a-z])/gi, "run "],
  [/\bwith list "?(\w+)"?/g, "--list $1"],
  [/\b(with|without) save\b(?::? true)?/g, "$1 --save"],
  [/\b(import|list)_(csv|transactions)\b/g, "$1-$2"],
];

/** A next step as a person should read it. */
export function stepForPerson(step: string, code = ""): string {
  const known = STEPS[code];
  if (known !== undefined) return known;
  const reworded = REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), step);
  // A rewording that opens a sentence needs its capital back. A command's name keeps its spelling.
  return reworded.replace(/(?<=^|\. )(?!import-csv|list-transactions|overview)[a-z]/g, (letter) =>
    letter.toUpperCase(),
  );
}
