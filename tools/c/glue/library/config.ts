// The lists that the configuration gives, as C's arrays of strings.

import * as core from '../../../../runtime/config/values.ts';
import { release } from '../../../../runtime/core/heap.ts';
import type { Ref } from '../../../../runtime/core/types.ts';
import { allocateWords } from '../memory.ts';
import { text } from '../types/text.ts';

let lastArguments = 0;

function allocateList(items: readonly string[] | null): number {
  return items?.length ? allocateWords([...items.map((item) => text.to(item)), 0]) : 0;
}

/** As in Allegro, the list is valid until the next call. */
export function get_config_argv(section: string | null, name: string, count: Ref<number>): number {
  release(lastArguments);
  return (lastArguments = allocateList(core.get_config_argv(section, name, count)));
}

export function free_config_entries(names: Ref<number>): void {
  release(names.value);
  names.value = 0;
}

function fillList(names: Ref<number>, list: (names: Ref<string[] | null>) => number): number {
  const found: Ref<string[] | null> = { value: null };
  const count = list(found);
  free_config_entries(names);
  names.value = allocateList(found.value);
  return count;
}

export function list_config_entries(section: string | null, names: Ref<number>): number {
  return fillList(names, (found) => core.list_config_entries(section, found));
}

export function list_config_sections(names: Ref<number>): number {
  return fillList(names, core.list_config_sections);
}
