/** An array that is not to be changed. Unlike `readonly T[]`, it can still be passed where a `T[]` is asked for. */
export interface List<Item> extends Array<Item> {
  readonly [index: number]: Item;
}
