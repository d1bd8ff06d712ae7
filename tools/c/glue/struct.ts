// The layout of a C struct, from which come both its declaration and the offsets that the glue uses.

/** A type that is not 4 bytes long. Any other is given as its name alone. */
export interface SizedType {
  readonly type: string;
  readonly size: number;
  readonly alignment: number;
}

export interface Layout<Field extends string = string> extends SizedType {
  readonly name: string;
  /** Each field's C type, in order. */
  readonly types: Readonly<Record<Field, string>>;
  /** Each field's offset. */
  readonly at: Readonly<Record<Field, number>>;
}

const roundUp = (size: number, alignment: number): number => Math.ceil(size / alignment) * alignment;

export function scalar(type: string, size: number): SizedType {
  return { type, size, alignment: size };
}

function sized(type: string | SizedType): SizedType {
  return typeof type === 'string' ? scalar(type, 4) : type;
}

export function array(element: string | SizedType, length: number): SizedType {
  const { type, size, alignment } = sized(element);
  return { type: type.replace(/(?=\[)|$/, `[${length}]`), size: size * length, alignment };
}

/** Several fields of one type. */
export function all<Field extends string, Type>(type: Type, ...names: Field[]): Record<Field, Type> {
  return Object.fromEntries(names.map((name) => [name, type])) as Record<Field, Type>;
}

export function struct<Field extends string>(
  name: string,
  fields: Record<Field, string | SizedType>,
): Layout<Field> {
  const types = {} as Record<Field, string>;
  const at = {} as Record<Field, number>;
  let size = 0;
  let alignment = 1;
  for (const field of Object.keys(fields) as Field[]) {
    const type = sized(fields[field]);
    types[field] = type.type;
    at[field] = roundUp(size, type.alignment);
    size = at[field] + type.size;
    alignment = Math.max(alignment, type.alignment);
  }
  return { name, type: `struct ${name}`, types, at, size: roundUp(size, alignment), alignment };
}
