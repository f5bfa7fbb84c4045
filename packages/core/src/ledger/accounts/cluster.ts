import { mergeSpans, type Span } from "../../values/spans.js";
import type { Download } from "../entries.js";

/** What names an account outright. Rows never join two clusters that both have one. */
export interface Pin {
  readonly by: "settings" | "file";
  readonly name: string;
}

/** The downloads that are taken for one account, while they are being sorted into accounts. */
export class Cluster {
  readonly downloads: Download[] = [];
  readonly evidence: string[] = [];
  pin: Pin | null;
  spans: Span[] = [];
  private mergedInto: Cluster | null = null;

  constructor(pin: Pin | null) {
    this.pin = pin;
  }

  get current(): Cluster {
    return this.mergedInto ? (this.mergedInto = this.mergedInto.current) : this;
  }

  add(download: Download): void {
    this.downloads.push(download);
    this.spans = mergeSpans([...this.spans, download]);
  }

  /** Takes in the other's downloads, unless both are pinned. Gives whether the two are one. */
  join(other: Cluster, evidence: string): boolean {
    if (other === this) return true;
    if (this.pin && other.pin) return false;
    other.mergedInto = this;
    this.pin ??= other.pin;
    this.downloads.push(...other.downloads);
    this.evidence.push(...other.evidence, evidence);
    this.spans = mergeSpans([...this.spans, ...other.spans]);
    return true;
  }
}
