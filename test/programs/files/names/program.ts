// File names as text, and searches of a small disk.
import {
  FA_ALL,
  FA_DIREC,
  FA_HIDDEN,
  al_ffblk,
  al_ffblk_get_size,
  al_findclose,
  al_findfirst,
  al_findnext,
  allegro_errno,
  allegro_init,
  allegro_message,
  append_filename,
  canonicalize_filename,
  delete_file,
  exists,
  file_exists,
  file_size_ex,
  find_allegro_resource,
  fix_filename_slashes,
  for_each_file,
  for_each_file_ex,
  get_extension,
  get_filename,
  is_relative_filename,
  make_absolute_filename,
  make_relative_filename,
  ord,
  put_backslash,
  replace_extension,
  replace_filename,
  set_allegro_resource_path,
} from 'mode13h';

const PATHS = [
  '',
  '/',
  'a',
  'a.b.c',
  '.rc',
  'dir.d/file',
  '/a/b/',
  '/a/b/c.txt',
  '/a/bc/d',
  '/a//./b/../c/..',
  '../x',
  '~/x',
  'data\\x.pcx',
  'c:x',
  'x.dat#',
];
const PATTERNS = ['*', '*.*', '*.txt', '?.t*t', 'sub', 'sub/*', 'a.txt', '.hidden', 'none', 'none/*'];

let sum = 0;

// The order of a search is the disk's own, so only a sum is printed.
function add(name: string, attrib: number) {
  sum += attrib * 1000;
  for (const char of name) sum += ord(char);
}

function find(resource: string | null, ext: string | null, object: string | null, subdir: string | null) {
  allegro_message('%s\n', find_allegro_resource(resource, ext, null, object, null, subdir) ?? 'none');
}

allegro_init();
for (const path of PATHS) {
  allegro_message(
    '%s | %s | %s | %s | %s | %d | ',
    path,
    get_filename(path),
    get_extension(path),
    put_backslash(path),
    fix_filename_slashes(path),
    is_relative_filename(path),
  );
  allegro_message(
    '%s | %s | %s | ',
    replace_filename(path, 'n'),
    replace_extension(path, 'e'),
    append_filename(path, 'n'),
  );
  allegro_message('%s | %s\n', canonicalize_filename(path), make_absolute_filename('/p/q', path));
  for (const other of PATHS.slice(5, 9))
    allegro_message('  %s', make_relative_filename(path, other) ?? 'none');
  allegro_message('\n');
}
for (const pattern of PATTERNS) {
  for (const mask of [0, FA_DIREC, FA_HIDDEN, FA_ALL]) {
    const info = al_ffblk();
    let count = 0;
    sum = 0;
    if (al_findfirst(pattern, info, mask) === 0) {
      do {
        add(info.name, info.attrib & FA_DIREC ? 0 : al_ffblk_get_size(info));
        count++;
      } while (al_findnext(info) === 0);
      al_findclose(info);
    }
    allegro_message('%s %d: %d %d', pattern, mask, count, file_exists(pattern, mask, null));
    allegro_message(' %d', for_each_file_ex(pattern, mask & FA_DIREC, mask & FA_HIDDEN, add, null));
    allegro_message(
      ' %d',
      for_each_file(pattern, mask, (name, attrib, param) => add(name, attrib + param), 3),
    );
    allegro_message(' %d %d\n', sum, allegro_errno.value);
  }
}
find('a', '.txt', null, null);
find('sub/c.txt', null, null, null);
find('sub/', null, 'tune.cfg', null);
find(null, null, 'tune.cfg', 'sub');
find('c.txt', null, null, null);
allegro_message('%d\n', set_allegro_resource_path(1, 'sub'));
find('c.txt', null, null, null);
for (let i = 0; i < 2; i++)
  allegro_message('%d %d ', set_allegro_resource_path(1, null), delete_file('plain'));
allegro_message('%d %d %d\n', delete_file('sub'), exists('plain'), file_size_ex('b.txt'));
