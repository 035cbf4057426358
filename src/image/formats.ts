export const SIGNATURE_BYTES = 12;

/** Which kind of picture a file is, from its first bytes. */
export function findFormat(file: Uint8Array): string | undefined {
  const start = String.fromCharCode(...file.subarray(0, SIGNATURE_BYTES));
  return Object.keys(SIGNATURES).find((known) => SIGNATURES[known].test(start));
}

export const isNamedAsPicture = (file: string): boolean => /\.(png|jpe?g|bmp|gif|webp)$/i.test(file);

const SIGNATURES: Record<string, RegExp> = {
  PNG: /^\x89PNG\r\n/,
  JPEG: /^\xff\xd8\xff/,
  // A text can start with these two letters too, but has no zero byte.
  BMP: /^BM.*\0/s,
  GIF: /^GIF8/,
  // Videos and sounds start with RIFF too, and differ from the ninth byte on, which may not have been read yet.
  WebP: /^RIFF.{4}(WEBP|.{0,3}$)/s,
};
