// Allegro's encryption: the file is XORed with the password, over and over.

const MAX_LENGTH = 255;

/** The password's bytes, if there is one. */
export let password: Uint8Array | undefined;

/** Sets the password of every file that is opened from now on, images included. `null` turns it off. */
export function packfile_password(text: string | null): void {
  const bytes = Uint8Array.from(text ?? '', (char) => char.codePointAt(0)!).subarray(0, MAX_LENGTH);
  // Each character is cut to a byte, and C's text ends at a zero.
  const key = bytes.includes(0) ? bytes.subarray(0, bytes.indexOf(0)) : bytes;
  password = key.length > 0 ? key : undefined;
}

/** Encrypts or decrypts a whole file, into a copy if there is a key. */
export function applyKey(bytes: Uint8Array, key: Uint8Array | undefined): Uint8Array {
  if (!key) return bytes;
  // Four repeats of the key are a whole number of words.
  const keyWords = new Int32Array(key.length);
  new Uint8Array(keyWords.buffer).forEach((_, i, all) => (all[i] = key[i % key.length]));
  const words = new Int32Array((bytes.length + 3) >> 2);
  const result = new Uint8Array(words.buffer, 0, bytes.length);
  result.set(bytes);
  for (let i = 0, k = 0; i < words.length; i++) {
    words[i] ^= keyWords[k];
    if (++k === keyWords.length) k = 0;
  }
  return result;
}

/** What the magic number on the disk is XORed with, for a key. Allegro 3's files lack the 42. */
export function magicMask(key: Uint8Array | undefined, isOld = false): number {
  if (!key) return 0;
  const chars = new Int8Array(key);
  let mask = chars.reduce((sum, char, i) => sum ^ (char << (i * 8)), isOld ? 0 : 42);
  // Allegro also mixes in the first four characters, which the encryption undoes but for their signs.
  for (let i = 0; i < 4; i++) mask ^= (chars[i % chars.length] & ~0xff) << (24 - i * 8);
  return mask;
}
