import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { MAX_NESTING, UnreadableFile } from "../limits.js";

/** The parser reads no DTD, so an entity is never fetched or expanded. */
export function rootOf(text: string): XmlElement | null {
  checkNesting(text);
  // A blank line before the declaration would stop a strict parser.
  const mended = text.replace(/^\s*<\?xml[^>]*>/, (declaration) => declaration.replace(/./g, " "));
  try {
    return parseXml(mended, { includeOffsets: true, ignoreUndefinedEntities: true }).root;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    throw new UnreadableFile(`Its XML is cut short or damaged on line ${error.line}. Download it again.`);
  }
}

function checkNesting(text: string): void {
  let depth = 0;
  for (const [mark] of text.matchAll(/<\/|\/>|<(?![!?])/g))
    if ((depth += mark === "<" ? 1 : -1) > MAX_NESTING)
      throw new UnreadableFile(`Its XML is nested deeper than the limit of ${MAX_NESTING} levels.`);
}

/** The elements at a path such as `Acct/Id/IBAN`, whatever their namespace. */
export function elementsAt(element: XmlElement | undefined, path: string): XmlElement[] {
  let found = element ? [element] : [];
  for (const step of path.split("/"))
    found = found.flatMap(({ children }) =>
      children.filter((child): child is XmlElement => child instanceof XmlElement && localName(child) === step),
    );
  return found;
}

export function localName({ name }: XmlElement): string {
  return name.slice(name.indexOf(":") + 1);
}

/** The text at the first of these paths that has any, else "". */
export function textUnder(element: XmlElement | undefined, ...paths: readonly string[]): string {
  for (const path of paths) {
    const text = elementsAt(element, path).at(0)?.text.trim();
    if (text) return text;
  }
  return "";
}
