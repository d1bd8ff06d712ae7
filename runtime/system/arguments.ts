/** The program's name and then its arguments, as C's `main` gets them. */
export const argv: string[] = ['/program'];
