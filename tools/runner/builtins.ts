// Puts a context's built-in objects back as they were, so that nothing a run did to them reaches the next.

interface Saved {
  readonly object: object;
  readonly prototype: object | null;
  readonly properties: Map<PropertyKey, PropertyDescriptor>;
}

const isObject = (value: unknown): value is object => Object(value) === value;

function save(object: object): Saved {
  const properties = Reflect.ownKeys(object).map(
    (key) => [key, Reflect.getOwnPropertyDescriptor(object, key)!] as const,
  );
  return { object, prototype: Reflect.getPrototypeOf(object), properties: new Map(properties) };
}

const FIELDS = ['value', 'get', 'set', 'writable', 'enumerable', 'configurable'] as const;

function restore({ object, prototype, properties }: Saved): boolean {
  function restoreProperty([key, saved]: [PropertyKey, PropertyDescriptor]): boolean {
    const found = Reflect.getOwnPropertyDescriptor(object, key);
    // oxlint-disable-next-line typescript/unbound-method -- accessors are compared, not called
    const isIntact = found && FIELDS.every((field) => Object.is(found[field], saved[field]));
    return isIntact || Reflect.defineProperty(object, key, saved);
  }
  return (
    Reflect.isExtensible(object) &&
    Reflect.setPrototypeOf(object, prototype) &&
    Reflect.ownKeys(object).every((key) => properties.has(key) || Reflect.deleteProperty(object, key)) &&
    properties.entries().every(restoreProperty)
  );
}

/**
 * Remembers a global object, and the namespaces, classes and prototypes that it leads to. Gives a function
 * that restores them, and says whether it could: what a program has frozen stays so.
 */
export function saveBuiltins(global: object): () => boolean {
  const objects = new Set([global]);
  const saved: Saved[] = [];
  for (const object of objects) {
    const entry = save(object);
    saved.push(entry);
    if (entry.prototype) objects.add(entry.prototype);
    for (const { value } of entry.properties.values()) {
      const isMethod = typeof value === 'function' && object !== global && !Object.hasOwn(value, 'prototype');
      if (isObject(value) && !isMethod) objects.add(value);
    }
  }
  return () => saved.every(restore);
}
