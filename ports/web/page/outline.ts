import type {PageEvent} from './input';
import {element} from './program';

/** As engine::Outline::Control. */
interface Control {
  kind: 'button' | 'stepper' | 'field';
  id: string;
  label: string;
  value: string;
  x: number;
  y: number;
  width: number;
  height: number;
  isEnabled: boolean;
  isSelected: boolean;
  hasFocus: boolean;
}

function setText(holder: HTMLElement, lines: string[]): void {
  if (lines.join('') === holder.textContent) return;
  const paragraphs = lines.map((line) => Object.assign(document.createElement('p'), {textContent: line}));
  holder.replaceChildren(...paragraphs);
}

/**
 * The screen as elements that lie unseen over the canvas. A text field is a real one, so that the browser's input
 * method, keyboard and menu work in it.
 */
export class Outline {
  private readonly state = element('state');
  private readonly holder = element('controls');
  private readonly shown = new Map<string, {node: HTMLElement; control: Control}>();
  private last = '';
  private focusId = '';
  private usesTouch = false;

  constructor(private readonly canvas: HTMLCanvasElement, private readonly send: (event: PageEvent) => void) {
    addEventListener('pointerdown', (event) => {
      this.usesTouch = event.pointerType === 'touch';
      if (event.target === canvas) canvas.focus({preventScroll: true});  // SDL stops the browser from doing so
    }, true);
  }

  fact(name: string): string {
    return this.state.getAttribute(`data-${name}`) ?? '';
  }

  show(facts: Record<string, string>, texts: string[], news: string[], controls: Control[]): void {
    const all = JSON.stringify([facts, texts, news, controls]);
    if (all !== this.last) {
      this.last = all;
      this.showFacts(facts);
      setText(element('texts'), texts);
      setText(element('news'), news);
      this.showControls(controls);
    }
    this.followFocus(controls.find((control) => control.hasFocus));
  }

  private showFacts(facts: Record<string, string>): void {
    if (facts['screen'] !== this.fact('screen')) this.showControls([]);
    for (const name of this.state.getAttributeNames()) {
      if (name.startsWith('data-') && !(name.slice('data-'.length) in facts)) this.state.removeAttribute(name);
    }
    for (const [name, fact] of Object.entries(facts)) this.state.setAttribute(`data-${name}`, fact);
    document.documentElement.lang = this.fact('language');
  }

  private showControls(controls: Control[]): void {
    for (const [id, {node, control}] of this.shown) {
      if (controls.some((each) => each.id === id && each.kind === control.kind)) continue;
      if (node === document.activeElement) this.canvas.focus({preventScroll: true});
      if (id === this.focusId) this.focusId = '';
      node.remove();
      this.shown.delete(id);
    }
    for (const control of controls) {
      const node = this.shown.get(control.id)?.node ?? this.holder.appendChild(this.make(control));
      this.shown.set(control.id, {node, control});
      this.update(node, control);
    }
  }

  private make({kind, id}: Control): HTMLElement {
    const node = document.createElement(kind === 'field' ? 'input' : 'button');
    node.dataset['id'] = id;
    node.tabIndex = -1;
    const click = (): void => {
      const {x, y, width, height} = node.getBoundingClientRect();
      this.send({kind: 'click', x: Math.round(x + width / 2), y: Math.round(y + height / 2)});
    };
    if (node instanceof HTMLInputElement) {
      Object.assign(node, {autocomplete: 'off', autocapitalize: 'off', spellcheck: false, enterKeyHint: 'done'});
      node.addEventListener('focus', () => id === this.focusId || click());
      node.addEventListener('input', () => this.send({kind: 'field', text: node.value}));
    } else {
      node.addEventListener('click', click);  // only a screen reader gets here: a pointer goes through to the canvas
    }
    return node;
  }

  private update(node: HTMLElement, control: Control): void {
    Object.assign(node.style,
      {left: `${control.x}px`, top: `${control.y}px`, width: `${control.width}px`, height: `${control.height}px`});
    node.toggleAttribute('disabled', !control.isEnabled);
    node.setAttribute('aria-current', String(control.isSelected));
    if (node instanceof HTMLInputElement) {
      node.setAttribute('aria-label', control.label);
      if (node !== document.activeElement) node.value = control.value;
    } else {
      node.textContent = [control.label, control.value].filter(Boolean).join(': ');
    }
  }

  /** A phone's keyboard would cover the screen, so there a field waits to be tapped. */
  private followFocus(control: Control | undefined): void {
    const isNew = this.focusId !== (control?.id ?? '');
    this.focusId = control?.id ?? '';
    const node = this.shown.get(this.focusId)?.node ?? this.canvas;
    const isField = node instanceof HTMLInputElement;
    if (node === document.activeElement || !document.hasFocus() || !(isNew || isField)) return;
    if (isField && this.usesTouch) return;
    node.focus({preventScroll: true});
    if (isField) node.select();
  }
}
