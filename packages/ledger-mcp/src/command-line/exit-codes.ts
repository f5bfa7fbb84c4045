export const EXIT = {
  /** The command ran, and found the books or the file unsound. */
  unsound: 1,
  /** The command could not be carried out. */
  error: 2,
};
