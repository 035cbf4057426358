// AssemblyScript: the arithmetic of training, on 32-bit floats. Places are byte addresses.

/**
 * C += A × B. A has `rows` rows of `depth` values, `across` bytes apart in a row and `down` in a column, so it may
 * be read turned. `rows` is a multiple of 4, and `columns` of 8.
 */
export function multiply(
  a: usize,
  down: i32,
  across: i32,
  b: usize,
  c: usize,
  rows: i32,
  depth: i32,
  columns: i32,
): void {
  const line = 4 * columns;
  for (let row = 0; row < rows; row += 4) {
    for (let column = 0; column < line; column += 32) {
      const to = c + row * line + column;
      let a0 = v128.load(to);
      let a1 = v128.load(to, 16);
      let b0 = v128.load(to + line);
      let b1 = v128.load(to + line, 16);
      let c0 = v128.load(to + 2 * line);
      let c1 = v128.load(to + 2 * line, 16);
      let d0 = v128.load(to + 3 * line);
      let d1 = v128.load(to + 3 * line, 16);
      let left = a + row * down;
      for (let right = b + column, end = right + depth * line; right < end; right += line, left += across) {
        const low = v128.load(right);
        const high = v128.load(right, 16);
        let value = v128.load32_splat(left);
        a0 = f32x4.add(a0, f32x4.mul(value, low));
        a1 = f32x4.add(a1, f32x4.mul(value, high));
        value = v128.load32_splat(left + down);
        b0 = f32x4.add(b0, f32x4.mul(value, low));
        b1 = f32x4.add(b1, f32x4.mul(value, high));
        value = v128.load32_splat(left + 2 * down);
        c0 = f32x4.add(c0, f32x4.mul(value, low));
        c1 = f32x4.add(c1, f32x4.mul(value, high));
        value = v128.load32_splat(left + 3 * down);
        d0 = f32x4.add(d0, f32x4.mul(value, low));
        d1 = f32x4.add(d1, f32x4.mul(value, high));
      }
      v128.store(to, a0);
      v128.store(to, a1, 16);
      v128.store(to + line, b0);
      v128.store(to + line, b1, 16);
      v128.store(to + 2 * line, c0);
      v128.store(to + 2 * line, c1, 16);
      v128.store(to + 3 * line, d0);
      v128.store(to + 3 * line, d1, 16);
    }
  }
}

/** Copies each window of some square maps into a row of `windows`. With `back`, it adds the rows into the maps. */
export function unfold(
  maps: usize,
  windows: usize,
  count: i32,
  side: i32,
  window: i32,
  stride: i32,
  channels: i32,
  back: bool,
): void {
  const line = 4 * side * channels;
  for (let map = 0; map < count; map++) {
    for (let y = 0; y + window <= side; y += stride) {
      for (let x = 0; x + window <= side; x += stride) {
        for (let row = y; row < y + window; row++) {
          let at = maps + (map * side + row) * line + 4 * x * channels;
          for (const end = at + 4 * window * channels; at < end; at += 16, windows += 16) {
            if (back) v128.store(at, f32x4.add(v128.load(at), v128.load(windows)));
            else v128.store(windows, v128.load(at));
          }
        }
      }
    }
  }
}

/** Starts every row of a layer's output at the biases. */
export function repeatRow(row: usize, to: usize, rows: i32, columns: i32): void {
  for (let nth = 0; nth < rows; nth++) {
    for (let at = 0; at < 4 * columns; at += 16, to += 16) v128.store(to, v128.load(row + at));
  }
}

export function sumRows(from: usize, sums: usize, rows: i32, columns: i32): void {
  for (let nth = 0; nth < rows; nth++) {
    for (let at = sums; at < sums + 4 * columns; at += 16, from += 16) {
      v128.store(at, f32x4.add(v128.load(at), v128.load(from)));
    }
  }
}

/** Zeroes each value whose gate is not above zero. A ReLU is this with the values as their own gates. */
export function gate(values: usize, gates: usize, count: i32): void {
  for (let at = 0; at < 4 * count; at += 16) {
    v128.store(
      values + at,
      v128.and(v128.load(values + at), f32x4.gt(v128.load(gates + at), f32x4.splat(0))),
    );
  }
}
