import type { Image } from './picture.js';

/** A kind of picture file. Its functions throw on damage, with the reason as the message. */
export interface ImageFormat {
  name: string;
  signature: readonly number[];
  /** Reads the size from the header alone, so that a huge picture is refused before it takes any memory. */
  measure(file: Buffer): { width: number; height: number };
  /** Takes memory only once the file is seen to hold what its header claims. */
  decode(file: Buffer): Image | Promise<Image>;
}
