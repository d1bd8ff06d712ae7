/** Makes an element. Strings among its children stay text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Adds an element to the page. */
export function mount<Made extends Element>(made: Made): Made {
  return document.body.appendChild(made);
}

/** The settings that the tools wrote into the page. */
export function readSettings<Settings>(): Settings {
  return JSON.parse(document.getElementById('settings')!.textContent) as Settings;
}
