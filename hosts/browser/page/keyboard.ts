import { DEAD_KEY, type InputEvent } from '../../../runtime/core/events.ts';
import { KEY_LCONTROL, KEY_MODIFIERS } from '../../../runtime/input/keys.ts';
import { characterOf, modifierFlag } from '../../../runtime/input/layout.ts';
import { element, mount } from './dom.ts';
import { SCANCODES_BY_CODE } from './scancodes.ts';

const scancodeOf = (code: string): number => SCANCODES_BY_CODE.get(code) ?? 0;

/** Reload, zoom, full screen and the developer tools stay the browser's. */
function isForBrowser({ code, ctrlKey, shiftKey, metaKey }: KeyboardEvent): boolean {
  const withCtrl = shiftKey ? /^Key[RIJ]$/ : /^(KeyR|F5|Minus|Equal|Digit0)$/;
  return metaKey || /^F1[12]$/.test(code) || (ctrlKey && withCtrl.test(code));
}

function isComposing({ key, isComposing }: KeyboardEvent): boolean {
  return isComposing || key === 'Dead' || key === 'Process';
}

/** What a press types on the player's own layout, or `undefined` for a key that has no printed symbol. */
function typedBy(event: KeyboardEvent): number | undefined {
  const { key, code, ctrlKey, altKey } = event;
  if (isComposing(event)) return DEAD_KEY;
  if (code === 'NumpadEnter') return 13;
  if (!/^.$/u.test(key)) return undefined;
  const char = key.codePointAt(0)!;
  // Windows reports AltGr as Ctrl+Alt, and a Mac reports it as Alt.
  const isAltGr =
    event.getModifierState('AltGraph') || (altKey && (ctrlKey || navigator.userAgent.includes('Mac')));
  if (isAltGr) return char;
  if (altKey) return 0;
  return ctrlKey && /[a-z]/i.test(key) ? char & 0x1f : char;
}

/** Sends what the keyboard does, except for presses that a listener before it has prevented. */
export function watchKeyboard(send: (event: InputEvent) => void): void {
  const held = new Set<number>();
  // Dead keys and input methods compose only in a text field.
  const field = mount(element('textarea', { ariaLabel: 'Game', autocapitalize: 'off', spellcheck: false }));
  const focusField = (): void => field.focus({ preventScroll: true });

  function press(scancode: number, char: number | undefined): void {
    const shifts = held.values().reduce((flags, key) => flags | (modifierFlag(key) ?? 0), 0);
    const isAsOnUsLayout = char === characterOf(scancode, shifts);
    held.add(scancode);
    send({ kind: 'key', scancode, down: true, char: isAsOnUsLayout ? undefined : char });
    if (scancode === 0) release(0);
  }

  function release(scancode: number): void {
    if (held.delete(scancode)) send({ kind: 'key', scancode, down: false });
  }

  function typeField(): void {
    for (const char of field.value) press(0, char.codePointAt(0));
    field.value = '';
  }

  addEventListener('keydown', (event) => {
    // With text selected in a notice, the player means to copy it.
    if (event.defaultPrevented || (event.ctrlKey && !getSelection()?.isCollapsed)) return;
    const scancode = scancodeOf(event.code);
    const char = typedBy(event);
    if (scancode < KEY_MODIFIERS) focusField();
    if (char !== DEAD_KEY && !isForBrowser(event)) event.preventDefault();
    // Windows presses the left Ctrl just before AltGr.
    if (event.key === 'AltGraph') release(KEY_LCONTROL);
    if (scancode > 0 || (char ?? 0) > 0) press(scancode, char);
  });
  addEventListener('keyup', (event) => {
    // A Mac sends no release for a key that went up while Command was down.
    if (event.key === 'Meta') held.forEach(release);
    // Releasing Alt would open the browser's menu.
    if (event.key === 'Alt') event.preventDefault();
    release(scancodeOf(event.code));
  });
  addEventListener('blur', () => held.forEach(release));
  field.addEventListener('compositionend', typeField);
  field.oninput = (event) => event.isComposing || typeField();
  // On a touch screen, the focus would bring up a keyboard.
  if (matchMedia('(pointer: fine)').matches) focusField();
  addEventListener('click', (event) => {
    if (event.pointerType === 'mouse' && event.target instanceof HTMLCanvasElement) focusField();
  });
}
