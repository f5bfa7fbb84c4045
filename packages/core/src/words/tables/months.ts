/**
 * The names of each month, without case or accents. A name also stands for its first three letters or more,
 * where no other month starts with them.
 */
export const MONTH_NAMES: readonly string[] = [
  "january januar janner janvier enero janeiro gennaio januari jaanuar janvaris sausis sausio tammikuu tammikuuta styczen stycznia leden ledna ianuarie ocak январь января січень січня януари ιανουαριου sijecanj sijecnja gener",
  "february februar fevrier febrero fevereiro febbraio februari veebruar februaris vasaris vasario helmikuu helmikuuta luty lutego unor unora februarie subat февраль февраля лютий лютого февруари φεβρουαριου veljaca veljace",
  "march marz maerz mrz mars marzo marco maart mrt marts kovas kovo maaliskuu maaliskuuta marzec marca brezen brezna marcius martie mart maret mac март марта березень березня μαρτιου ozujak ozujka marec",
  "april avril abril aprile aprill aprilis balandis balandzio huhtikuu huhtikuuta kwiecien kwietnia duben dubna aprilie nisan апрель апреля квітень квітня април απριλιου travanj travnja",
  "may mai mayo maio maggio mei maj maijs geguze geguzes toukokuu toukokuuta maja kveten kvetna majus mayis май мая травень травня μαιου svibanj svibnja maig",
  "june jun juni juin junio junho giugno juuni junijs birzelis birzelio kesakuu kesakuuta czerwiec czerwca cerven cervna cvn junius iunie haziran июнь июня червень червня юни ιουνιου juny",
  "july jul juli juillet julio julho luglio juuli julijs liepa liepos heinakuu heinakuuta lipiec lipca cervenec cervence cvc julius iulie temmuz июль июля липень липня юли ιουλιου juliol",
  "august aout agosto augustus augusti augusts rugpjutis rugpjucio elokuu elokuuta sierpien sierpnia srpen srpna augusztus agustos agustus agt ogos август августа серпень серпня αυγουστου avgust",
  "september septembre septiembre setiembre setembro settembre septembris rugsejis rugsejo syyskuu syyskuuta wrzesien wrzesnia zari szeptember septembrie eylul сентябрь сентября вересень вересня септември σεπτεμβριου rujan rujna",
  "october oktober octobre octubre outubro ottobre oktoober oktobris spalis spalio lokakuu lokakuuta pazdziernik pazdziernika rijen rijna octombrie ekim октябрь октября жовтень жовтня октомври οκτωβριου",
  "november novembre noviembre novembro novembris lapkritis lapkricio marraskuu marraskuuta listopad listopadu listopada noiembrie kasim ноябрь ноября листопад листопада ноември νοεμβριου",
  "december dezember decembre diciembre dezembro dicembre desember detsember decembris gruodis gruodzio joulukuu joulukuuta grudzien grudnia prosinec prosince decembrie aralik disember декабрь декабря грудень грудня декември δεκεμβριου",
];

/** Short forms that another language's name of another month also starts with. */
export const COMMON_SHORT_MONTHS: Readonly<Record<string, number>> = { mar: 3, sep: 9 };
