import picomatch from "picomatch";

/** Tests file names. A pattern with no folder also matches in subfolders, and parentheses may be a group or just that. */
export function globMatcher(glob: string): (file: string) => boolean {
  // macOS spells an accent in a file name as two characters, and a person as one.
  const pattern = glob.normalize();
  const options = { nocase: true, dot: true, basename: !pattern.includes("/") };
  const matches = picomatch([pattern, pattern.replace(/[()]/g, "\\$&")], options);
  return (file) => file.normalize() === pattern || matches(file.normalize());
}
