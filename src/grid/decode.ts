/** Decodes text in any encoding that Notepad, PowerShell or a spreadsheet writes. */
export function decodeText(bytes: Uint8Array): string {
  const wide = guessUtf16(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // What Notepad calls "ANSI".
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

function guessUtf16(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte-order mark, the zero halves of plain letters give the order away.
  const zeros = [0, 0];
  bytes.forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  if (Math.max(...zeros) * 4 <= bytes.length) return undefined;
  return zeros[1] >= zeros[0] ? 'utf-16le' : 'utf-16be';
}
