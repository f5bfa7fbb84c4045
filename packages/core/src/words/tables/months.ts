import { fold } from "../../values/text.js";

/** The names of each month. Those after the bar are too often other words or names to count in a description. */
const MONTH_NAMES = [
  "jan january januar janvier enero janeiro gennaio januari | janner jaanuar janvaris sausis sausio tammikuu tammikuuta styczen stycznia leden ledna ianuarie ocak январь января січень січня януари ιανουαριου sijecanj sijecnja gener",
  "feb february februar fevrier febrero fevereiro febbraio februari | veebruar februaris vasaris vasario helmikuu helmikuuta luty lutego unor unora februarie subat февраль февраля лютий лютого февруари φεβρουαριου veljaca veljace",
  "mar march marz maerz mars marzo marco maart | mrz mrt marts kovas kovo maaliskuu maaliskuuta marzec marca brezen brezna marcius martie mart maret mac март марта березень березня μαρτιου ozujak ozujka marec",
  "apr april avril abril aprile | aprill aprilis balandis balandzio huhtikuu huhtikuuta kwiecien kwietnia duben dubna aprilie nisan апрель апреля квітень квітня април απριλιου travanj travnja",
  "may mai mayo maio maggio mei maj | maijs geguze geguzes toukokuu toukokuuta maja kveten kvetna majus mayis май мая травень травня μαιου svibanj svibnja maig",
  "june jun juni juin junio junho giugno | juuni junijs birzelis birzelio kesakuu kesakuuta czerwiec czerwca cerven cervna cvn junius iunie haziran июнь июня червень червня юни ιουνιου juny",
  "july jul juli juillet julio julho luglio | juuli julijs liepa liepos heinakuu heinakuuta lipiec lipca cervenec cervence cvc julius iulie temmuz июль июля липень липня юли ιουλιου juliol",
  "aug august aout agosto augustus augusti | augusts rugpjutis rugpjucio elokuu elokuuta sierpien sierpnia srpen srpna augusztus agustos agustus agt ogos август августа серпень серпня αυγουστου avgust",
  "sep sept september septembre septiembre setembro settembre | setiembre septembris rugsejis rugsejo syyskuu syyskuuta wrzesien wrzesnia zari szeptember septembrie eylul сентябрь сентября вересень вересня септември σεπτεμβριου rujan rujna",
  "oct okt october oktober octobre octubre outubro ottobre | oktoober oktobris spalis spalio lokakuu lokakuuta pazdziernik pazdziernika rijen rijna octombrie ekim октябрь октября жовтень жовтня октомври οκτωβριου",
  "nov november novembre noviembre novembro | novembris lapkritis lapkricio marraskuu marraskuuta listopad listopadu listopada noiembrie kasim ноябрь ноября листопад листопада ноември νοεμβριου",
  "dec dez december dezember decembre diciembre dezembro dicembre | desember detsember decembris gruodis gruodzio joulukuu joulukuuta grudzien grudnia prosinec prosince decembrie aralik disember декабрь декабря грудень грудня декември δεκεμβριου",
];

const NAMED = new Map(
  MONTH_NAMES.flatMap((names, index) =>
    fold(names)
      .split(/[ |]+/)
      .map((name) => [name, index + 1] as const),
  ),
);

/** 0 stands for a start that two months share. */
const STARTS = new Map<string, number>();
for (const [name, month] of NAMED)
  for (let length = 3; length < name.length; length++) {
    const start = name.slice(0, length);
    STARTS.set(start, (STARTS.get(start) ?? month) === month ? month : 0);
  }

/** The names that stand for a month wherever they are, without case or accents. */
export const MONTHS: ReadonlySet<string> = new Set(MONTH_NAMES.flatMap((names) => names.split(" | ")[0].split(" ")));

export function isMonthName(word: string): boolean {
  return NAMED.has(fold(word));
}

/** In a date, a name's first three letters or more will do, where no other month starts with them. */
export function monthNamed(word: string): number | undefined {
  return NAMED.get(fold(word)) ?? (STARTS.get(fold(word)) || undefined);
}
