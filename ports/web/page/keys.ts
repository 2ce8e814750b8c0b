// Which keys are the game's, and how SDL names them.

const POSITIONS: Record<string, string> = {
  Enter: 'Return', Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']', Backslash: '\\', Semicolon: ';',
  Quote: '\'', Backquote: '`', Comma: ',', Period: '.', Slash: '/', NumpadAdd: 'Keypad +', NumpadSubtract: 'Keypad -',
  NumpadMultiply: 'Keypad *', NumpadDivide: 'Keypad /', NumpadDecimal: 'Keypad .',
};

export function positionOf(event: KeyboardEvent): string {
  const code = event.code || event.key;  // a phone's keyboard has no positions
  return POSITIONS[code] ?? code.replace(/^(Key|Digit|Arrow)/, '').replace('Numpad', 'Keypad ')
    .replace(/^(Shift|Control|Alt)(Left|Right)$/, '$2 $1').replace('Control', 'Ctrl');
}

/** What the key types, in lower case, or 0. */
export function characterOf(event: KeyboardEvent): number {
  const characters = [...event.key.toLowerCase()];
  return characters.length === 1 && !event.code.startsWith('Numpad') ? characters[0]?.codePointAt(0) ?? 0 : 0;
}

/** The letter of a shortcut, also on a layout that has no Latin ones. */
export function shortcutOf(event: KeyboardEvent): string | null {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  return (/^[a-z]$/i.test(event.key) ? event.key : positionOf(event)).toLowerCase();
}

const EDITOR_SHORTCUTS = ['a', 'c', 'e', 'l', 'o', 'r', 's', 'x', 'y', 'z', 'left', 'right', 'up', 'down'];
const EDITOR_KEYS = ['F1', 'F2', 'F5'];
const SHORTCUTS_OVER_A_FIELD = ['e', 'l', 'o', 'r', 's'];
const KEYS_OVER_A_FIELD = ['Enter', 'Escape', 'Tab', 'ArrowUp', 'ArrowDown', 'F3'];

/** The browser keeps its own keys, such as those that reload, except the few that the editor has a use for. */
export function isForGame(event: KeyboardEvent, isEditing: boolean): boolean {
  const isTyping = event.target instanceof HTMLInputElement;
  const shortcut = shortcutOf(event);
  const composingCode = 229;
  if (isTyping && (event.isComposing || event.keyCode === composingCode)) return false;
  if (shortcut) return isEditing && (isTyping ? SHORTCUTS_OVER_A_FIELD : EDITOR_SHORTCUTS).includes(shortcut);
  if (isEditing && EDITOR_KEYS.includes(event.key)) return true;
  if (isTyping) return KEYS_OVER_A_FIELD.includes(event.key);
  return event.key === 'Alt' || (!event.altKey && (event.key === 'F3' || !/^F\d+$/.test(event.key)));
}
