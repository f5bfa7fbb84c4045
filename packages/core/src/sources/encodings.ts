/** An encoding from before Unicode, and what real text in it looks like. */
export interface LegacyEncoding {
  readonly name: string;
  /** One pattern for each language, matching the runs of non-ASCII characters that are usual in it. */
  readonly usual: readonly RegExp[];
  /** Whether the patterns are over the bytes, as is simpler for the common rows of a two-byte table. */
  readonly overBytes?: true;
  /** Usual letters where no language of this encoding puts them, as when another's "č" is read as "è". */
  readonly misplaced?: RegExp;
}

const SIGNS = "€£¥§°ºª«»–—‘’“”„•…´·®©™\u00a0";

/** Accented letters stand alone or in pairs: a longer run is another script, read wrongly. */
function latin(...alphabets: string[]): RegExp[] {
  return alphabets.map((letters) => {
    const inWord = `(?<![^\\0-\\x7f${SIGNS}])[${letters}]{1,3}(?![^\\0-\\x7f${SIGNS}])`;
    return new RegExp(`${inWord}|(?<![a-z])[${SIGNS}]|[${SIGNS}](?![a-z])|[’´–\u00a0]`, "giu");
  });
}

/** Words of another script do not touch Latin letters. */
function script(word: string): RegExp[] {
  return [new RegExp(`(?<![A-Za-z])(?:${word})(?![A-Za-z])|[№€«»–\u00a0]`, "gu")];
}

/** Where two fit equally well, the earlier is taken. */
export const LEGACY_ENCODINGS: readonly LegacyEncoding[] = [
  {
    name: "windows-1252",
    usual: latin("äöüßé", "àâçéèêëîïôùûüœ", "áéíóúñü", "áàâãçéêíóôõú", "àèéìòù", "åäöæøéü", "áðéíóúýþæö", "äöõüšž"),
    misplaced:
      /è(?=[aiou]|[b-df-hj-np-tv-z]+[aiou])|(?<![a-z])è(?=[a-z]{4})|(?<=[aeou])è(?=e)|[ìù](?=[a-z])|(?<=i)æ(?![a-zø])|(?<=[a-z]{3})[õþ](?![a-zà-ÿ])/giu,
  },
  { name: "windows-1250", usual: latin("ąćęłńóśźż", "áčďéěíňóřšťúůýžäľĺôŕ", "áéíóöőúüű", "ăâîşţ", "čćđšž") },
  { name: "windows-1257", usual: latin("ąčęėįšųūž", "āčēģīķļņšūž") },
  { name: "windows-1254", usual: latin("çğıİöşüâ") },
  { name: "windows-1251", usual: script("[А-ЯЁІЇЄ]?[а-яёіїєґў]+(?![А-Я])|(?<![а-я])[А-ЯЁІЇЄ]+(?![а-я])") },
  {
    name: "shift_jis",
    usual: [/[\x81-\x83][\x40-\xfc]|[\x88-\x98][\x40-\xfc]|(?<![\x80-\xff])[\xa6-\xdf]{3,}(?![\xe0-\xff])/g],
    overBytes: true,
  },
  { name: "euc-kr", usual: [/(?:[\xb0-\xc8][\xa1-\xfe]){2,}(?![\x80-\xff])/g], overBytes: true },
  { name: "gbk", usual: [/[\xa1\xa3\xb0-\xd7][\xa1-\xfe]/g], overBytes: true },
  { name: "big5", usual: [/[\xa1\xa4-\xc6][\x40-\x7e\xa1-\xfe]/g], overBytes: true },
  { name: "windows-1253", usual: script("[Α-ΩΆ-Ώ]?[ά-ώ]+|[Α-Ω]+") },
  { name: "windows-1255", usual: script("[א-ת]+") },
  { name: "windows-1256", usual: script("[ء-ي]+") },
  { name: "windows-874", usual: script("[ก-๛]{3,}") },
  { name: "macintosh", usual: latin("äöüßé", "àâçéèêëîïôùûü", "áéíóúñãõç", "åäöæø") },
  { name: "cp850", usual: latin("äöüßé", "àâçéèêëîïôùûü", "áéíóúñãõç", "åäöæø") },
];
