import { getOrAdd } from "../../values/collections.js";
import type { Provider } from "../../words/providers.js";
import { paysCard } from "../../words/wording/wording.js";
import type { Entry } from "../entries.js";
import type { Stage } from "../kinds/stage.js";
import { isTrade } from "../kinds/trades.js";
import { Mentions } from "./mentions.js";
import type { OwnRow } from "./move.js";
import { NamedParties } from "./parties.js";

/** What single rows say of themselves. */
export class LegFacts {
  readonly parties: NamedParties;
  readonly mentions: Mentions;
  readonly stage: Stage;
  private readonly roundStep: bigint;
  private readonly potPatterns = new Map<string, RegExp>();

  constructor(stage: Stage) {
    this.stage = stage;
    this.roundStep = 5n * 10n ** BigInt(stage.entries.scale);
    this.parties = new NamedParties(stage);
    this.mentions = new Mentions(stage.entries, stage.accounts, this.parties.sought);
  }

  /** Quick, and true for every row that could be the leg that makes a move. */
  maySpeak(entry: Entry): boolean {
    const { entries, overrides } = this.stage;
    const wording = entries.wording(entry);
    if (wording.transfer || wording.move || wording.namesBroker || paysCard(wording)) return true;
    if (this.isUnexplainedOnCard(entry)) return true;
    if (wording.isPersonToPerson || (overrides.setsKinds && this.marked(entry)) || this.providerAt(entry)) return true;
    // A standing order to one's own savings may carry only one's own name.
    if (entries.sign[entry] > 0 && !wording.nature && this.isRound(entry)) return true;
    return this.mentions.mayMention(entry);
  }

  /** Whether a rule, an edit or else the export itself calls the row a transfer, or something else. */
  marked(entry: Entry): boolean | undefined {
    const { entries, overrides } = this.stage;
    const kind = (overrides.setsKinds ? overrides.kind(entry) : undefined) ?? entries.coded(entry, "statedKind");
    return kind === "" ? undefined : kind === "transfer";
  }

  /** The rent can equal a round transfer by chance, but hardly one of 612.48. */
  isRound(entry: Entry): boolean {
    return this.stage.entries.amount[entry] % this.roundStep === 0n;
  }

  /** Whether the row calls itself a refund, earnings or a fee. A transfer may mention the fee that it bore. */
  isNoTransfer(entry: Entry): boolean {
    const { entries } = this.stage;
    const { nature } = entries.wording(entry);
    return nature === "fee" ? entries.sign[entry] < 0 && entries.fee(entry) === 0n : nature !== null;
  }

  providerAt(entry: Entry): Provider | undefined {
    return this.parties.providers[this.stage.accounts.index[entry]];
  }

  isTrade(entry: Entry): boolean {
    return isTrade(this.stage.entries, entry, this.providerAt(entry));
  }

  /** Money in on a card, with no word for what it is: a shop's refund, or a payment in words that no table has. */
  isUnexplainedOnCard(entry: Entry): boolean {
    const { entries, accounts } = this.stage;
    return entries.sign[entry] > 0 && accounts.of(entry).type === "card" && !entries.wording(entry).nature;
  }

  arrivesOnCard(entry: Entry): boolean {
    const { entries, accounts } = this.stage;
    if (entries.sign[entry] <= 0 || accounts.of(entry).type !== "card") return false;
    const { payment, transfer, nature } = entries.wording(entry);
    return (payment ?? transfer) !== null && !nature;
  }

  /** Whether the row reads as money moving between the user's own accounts, or as paying off a card. */
  readsAsOwn(entry: Entry): boolean {
    const wording = this.stage.entries.wording(entry);
    if (this.providerAt(entry) && this.parties.strangers(entry).length > 0) return false;
    return ((wording.transfer === "own" || paysCard(wording)) && !this.isNoTransfer(entry)) || this.isWithBroker(entry);
  }

  /** Whether the row's other party is a broker, and nobody else. */
  isWithBroker(entry: Entry): boolean {
    const { namesBroker, nature, isPurchase } = this.stage.entries.wording(entry);
    // A shop or a bus company may share a broker's name.
    if (!namesBroker || nature || isPurchase || this.stage.accounts.of(entry).type === "card") return false;
    return !this.providerAt(entry) && this.parties.strangers(entry).length === 0;
  }

  isToHolder(entry: Entry): boolean {
    const { entries, accounts } = this.stage;
    if (this.isNoTransfer(entry) || entries.wording(entry).isPurchase || accounts.of(entry).type === "card")
      return false;
    return this.parties.namesHolder(entry);
  }

  ownRow(entry: Entry): OwnRow | undefined {
    const { entries } = this.stage;
    const { move, transfer, payment, isPurchase, isPersonToPerson, isScheduled, accounts } = entries.wording(entry);
    const provider = this.providerAt(entry);
    if (move === "hold" && provider) return "hold";
    if (this.isNoTransfer(entry) || isPurchase) return undefined;
    if (move === "exchange") return "exchange";
    if (move === "pot" || this.isProvidersPot(entry, provider)) return "pot";
    const namesSavings = accounts.includes("savings") && this.stage.accounts.of(entry).type !== "savings";
    const isSaved = move === "own" || (namesSavings && (transfer !== null || move === "cash"));
    if (isSaved && this.parties.strangers(entry).length === 0) return "pot";
    if (provider?.sort === "broker")
      return (move || transfer) && !(payment || isPersonToPerson || isScheduled) ? "broker" : undefined;
    if (provider?.namesEveryParty && entries.rows(entry).payee)
      return entries.text(entry, "payee") === "" ? "wallet" : undefined;
    return provider && move === "cash" && this.parties.strangers(entry).length === 0 ? "wallet" : undefined;
  }

  private isProvidersPot(entry: Entry, provider: Provider | undefined): boolean {
    if (provider?.pots === undefined) return false;
    const source = provider.pots.replace("$CURRENCY", this.stage.entries.coded(entry, "currency") || "\\?");
    return getOrAdd(this.potPatterns, source, () => new RegExp(source, "i")).test(
      this.stage.entries.description(entry),
    );
  }
}
