import { fold } from "../../values/text.js";
import type { Download } from "../entries.js";

/** An account number or name without the spacing and masks that vary between downloads. */
export function bareName(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]+/gu, "");
}

/** What a download itself says of its account. Settings and other files cannot change it. */
export function accountKey({ statedAccount: stated, file }: Download): string {
  return stated === "" ? `name:${bareName(file.accountStem)}` : `stated:${bareName(stated) || stated}`;
}
