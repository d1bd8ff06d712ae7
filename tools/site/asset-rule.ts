// Which files a site publishes unless package.json lists them. docs/jam.md states this rule.

import { posix } from 'node:path';

const extensions = (list: string): RegExp => new RegExp(`\\.(${list.replaceAll(' ', '|')})$`, 'i');

/** What Allegro loads, and what games of its time kept levels in. */
const GAME_FORMAT = extensions(
  'bmp lbm pcx tga png wav voc mid midi sf2 dls dat fli flc fnt pal lev lvl map',
);

/** What the author's own play has left behind. */
const SAVED_GAME = extensions('sav save');

const ASSET_FOLDER = /^(assets|data)\//i;
const ALLEGRO_CONFIG = /^allegro\.cfg$/i;
const PRIVATE_FOLDER = /^(\..*|node_modules|tests?|__\w+__|goldens?|shots|coverage)$/i;

const PRIVATE_FILES = [
  /^\.|~$/,
  extensions('[cm]?[jt]sx? [cm]?[jt]s\\.map c cc cpp cxx h hpp inc asm s o a py sh bat mak html tsbuildinfo'),
  /^(makefile|cmakelists\.txt|package(-lock)?\.json|[jt]sconfig.*\.json|.*[.-]lock(\.yaml)?)$/i,
  /\.(test|spec|actual|expected|diff)\./i,
  extensions('zip tgz gz bak orig swp log'),
  extensions('pem key p8 p12 pfx ppk jks keystore kdbx gpg asc env'),
  /^id_(rsa|dsa|ecdsa|ed25519)/i,
  /^(.*[-_.])?(secrets?|credentials?|passwords?|tokens?|api[-_]?keys?)(\.(json|ya?ml|toml|txt|ini|cfg))?$/i,
];

/** Whether nothing in a folder of this name is published. */
export function isPrivateFolder(name: string): boolean {
  return PRIVATE_FOLDER.test(name);
}

/** Whether a file of this name is a dotfile, source, test or key. */
export function isPrivateFile(name: string): boolean {
  return PRIVATE_FILES.some((pattern) => pattern.test(name));
}

/** Whether a file holds a private key, whatever it is called. */
export function holdsPrivateKey(contents: Buffer): boolean {
  return contents.includes('PRIVATE KEY-----');
}

/** Whether a program's source has this file's name, perhaps with a format for its number, or its folder's. */
function isNamedIn(source: string, path: string): boolean {
  const { dir, base } = posix.parse(path);
  const numberOrFormat = String.raw`(\d+|%\d*[diu]|\$\{[^}]*\}|['"] *\+.{1,60}\+ *['"])`;
  const name = base
    .split(/\d+/)
    .map((part) => RegExp.escape(part))
    .join(numberOrFormat);
  const patterns = [String.raw`['"\x60/\\]${name}['"\x60#]`];
  if (dir) patterns.push(String.raw`['"\x60](\.?/)?${RegExp.escape(dir.split('/')[0])}[/\\]`);
  return new RegExp(patterns.join('|'), 'i').test(source);
}

/** Whether a file that is not private is an asset. `source` is the program's own text. */
export function isAsset(path: string, source: string): boolean {
  if (SAVED_GAME.test(path)) return false;
  return (
    [GAME_FORMAT, ASSET_FOLDER, ALLEGRO_CONFIG].some((rule) => rule.test(path)) || isNamedIn(source, path)
  );
}
