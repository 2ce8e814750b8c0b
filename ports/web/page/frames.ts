const HIDDEN_FRAME_MILLISECONDS = 250;

/** Says when the program runs its next frame. */
export class Frames {
  private resume: (() => void) | null = null;
  private request = 0;
  private timer = 0;
  private isOwed = false;

  next(isWanted: boolean): Promise<void> {
    return new Promise((resolve) => {
      this.resume = resolve;
      if (isWanted || this.isOwed) this.soon();
    });
  }

  /** At the screen's next refresh. A hidden tab has none, and a save that is under way must still end. */
  soon(): void {
    this.isOwed = true;
    if (!this.resume) return;
    this.request ||= requestAnimationFrame(() => this.now());
    if (document.hidden) this.timer ||= setTimeout(() => this.now(), HIDDEN_FRAME_MILLISECONDS);
  }

  /** Within the present event, since a browser opens a picker or the clipboard only as its answer to one. */
  now(): void {
    cancelAnimationFrame(this.request);
    clearTimeout(this.timer);
    this.request = this.timer = 0;
    this.isOwed = !this.resume;
    this.resume?.();
    this.resume = null;
  }
}
