import { fold } from "../../values/text.js";
import type { Download } from "../entries.js";

/** An account number or name without the spacing and masks that vary between downloads. */
export function bareName(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]+/gu, "");
}

export const keyOfName = (stem: string): string => `name:${bareName(stem)}`;
export const keyOfStated = (stated: string): string => `stated:${bareName(stated) || stated}`;

/** What a download itself says of its account. Settings and other files cannot change it. */
export function accountKey({ statedAccount, file }: Download): string {
  return statedAccount === "" ? keyOfName(file.accountStem) : keyOfStated(statedAccount);
}
