const HEADER_SIZE = 44;

export interface WavFormat {
  readonly channels: number;
  readonly rate: number;
  readonly bits: number;
}

/** A WAV file with room for `size` bytes of sound, and a view of that room. */
export function blankWav({ channels, rate, bits }: WavFormat, size: number): { file: Buffer; sound: Buffer } {
  // A chunk is padded to an even size.
  const file = Buffer.alloc(HEADER_SIZE + size + (size % 2));
  file.write('RIFF....WAVEfmt ....................data');
  const frameSize = (channels * bits) / 8;
  const format = [16, 1 | (channels << 16), rate, rate * frameSize, frameSize | (bits << 16)];
  for (const [index, value] of format.entries()) file.writeUInt32LE(value, 16 + 4 * index);
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(size, 40);
  return { file, sound: file.subarray(HEADER_SIZE, HEADER_SIZE + size) };
}
