// An outside game may import another installed copy of this package than the one that the server runs from.

/** Makes `instanceof` accept an instance of the class of that name from any copy. Its subclasses are not changed. */
export function recogniseAcrossCopies(type: { prototype: object }, name: string): void {
  const mark = Symbol.for(`termcade.${name}`);
  Object.defineProperty(type.prototype, mark, { value: true });
  Object.defineProperty(type, Symbol.hasInstance, {
    value(this: unknown, value: unknown): boolean {
      if (this !== type) return Function.prototype[Symbol.hasInstance].call(this, value);
      return typeof value === "object" && value !== null && mark in value;
    },
  });
}
