const FRESH_MILLISECONDS = 1000;

export class SystemClipboard {
  private pasted = {text: '', at: -Infinity};

  /** Ctrl+V brings its text along, which needs no permission. */
  notePaste(text: string): void {
    this.pasted = {text, at: performance.now()};
  }

  /** Null if the browser refuses. */
  async read(): Promise<string | null> {
    const {text, at} = this.pasted;
    this.pasted.at = -Infinity;
    if (performance.now() - at < FRESH_MILLISECONDS) return text;
    try {
      return await navigator.clipboard.readText();
    } catch {
      return null;
    }
  }

  /** The older command comes first, since it also works in a frame and on a page that isn't served securely. */
  async write(text: string): Promise<boolean> {
    let isWritten = false;
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
      isWritten = true;
    };
    document.addEventListener('copy', fill);
    document.execCommand('copy');
    document.removeEventListener('copy', fill);
    try {
      if (!isWritten) await navigator.clipboard.writeText(text);
      return true;
    } catch {
      return false;
    }
  }
}
