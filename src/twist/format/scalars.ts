import type { Scalar } from './layout.js';

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function readScalar(view: DataView, offset: number, type: Scalar): number {
  if (type === 'i32') return view.getInt32(offset, true);
  if (type === 'u32') return view.getUint32(offset, true);
  return type === 'i16' ? view.getInt16(offset, true) : view.getUint8(offset);
}

export function writeScalar(view: DataView, offset: number, type: Scalar, value: number): void {
  if (type === 'i32' || type === 'u32') view.setUint32(offset, value, true);
  else if (type === 'i16') view.setInt16(offset, value, true);
  else view.setUint8(offset, value);
}

/** Reads a whole number typed in decimal or as 0x hex. */
export function parseInteger(text: string): number | undefined {
  const [, sign, digits] = /^([+-]?)(0x[\da-f]+|\d+)$/i.exec(text) ?? [];
  if (digits === undefined) return undefined;
  return sign === '-' ? 0 - Number(digits) : Number(digits);
}

export function hexNumber(value: number): string {
  return `0x${value.toString(16).toUpperCase()}`;
}

export function hexBytes(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).toUpperCase().padStart(2, '0')).join(' ');
}
