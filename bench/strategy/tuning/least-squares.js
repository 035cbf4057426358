/** The weights that best predict each sample's `target` from its `features`. */
export function fitLeastSquares(samples) {
  const size = samples[0].features.length;
  const rows = Array.from({ length: size }, () => new Float64Array(size + 1));
  for (const { features, target } of samples) {
    rows.forEach((row, index) => {
      for (let col = 0; col < size; col++) row[col] += features[index] * features[col];
      row[size] += features[index] * target;
    });
  }
  rows.forEach((row, index) => (row[index] += RIDGE));

  // Gauss-Jordan. The matrix is positive definite, so it needs no pivoting.
  rows.forEach((pivot, index) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[index] / pivot[index];
      for (let col = index; col <= size; col++) row[col] -= factor * pivot[col];
    }
  });
  return rows.map((row, index) => row[size] / row[index]);
}

/** Keeps the weight of a feature that is hardly ever seen near 0. */
const RIDGE = 10;
