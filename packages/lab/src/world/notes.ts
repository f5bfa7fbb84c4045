// What a bookkeeper jots beside an entry.

export interface Notes {
  readonly idle: readonly string[];
  /** Why a payer paid less. Three in four tell it as people do, with none of the words that the matcher looks for. */
  readonly disputes: readonly string[];
}

export const ENGLISH_NOTES: Notes = {
  idle: ["Sent by email", "Reminder sent", "Copy posted", "Approved by the office", "New address from June"],
  disputes: [
    "Disputed: hours not agreed",
    "Two boxes arrived damaged",
    "Rate queried, says we quoted less",
    "Their count is 40 units, ours is 52",
    "Says the estimate was a fixed price",
    "Only paying for the days their manager signed off",
    "Colour came out nothing like the sample",
    "Reckons the travel should have been included",
    "Knocked some off because we overran",
    "Had to get someone else in to redo the wiring",
    "Thought the first month was free",
    "Three of the chairs wobble",
  ],
};

export const GERMAN_NOTES: Notes = {
  idle: ["Per E-Mail versandt", "Erinnerung geschickt", "Kopie per Post", "Freigegeben", "Neue Anschrift ab Juni"],
  disputes: [
    "Stunden strittig",
    "Reklamation: zwei Kartons beschädigt",
    "Einbehalt bis zur Abnahme",
    "Haben 40 Stück gezählt, wir 52",
    "Hält den Kostenvoranschlag für einen Festpreis",
    "Zahlt nur die abgezeichneten Tage",
    "Farbe sieht ganz anders aus als das Muster",
    "Meint, die Anfahrt sei inklusive",
    "Zieht etwas ab, weil es länger gedauert hat",
    "Musste von einer anderen Firma nachgebessert werden",
    "Dachte, der erste Monat sei gratis",
    "Drei Stühle wackeln",
  ],
};
