// Banners stay until they are dismissed. A toast goes by itself.

import { signal } from "@preact/signals";
import { route } from "../route";
import { IconButton } from "./icon";

const TOAST_MS = 6000;

interface Notice {
  text: string;
  urgent?: boolean;
  /** The id of a board, if the notice belongs only on the screens of that board. */
  about?: string;
  action?: { label: string; run(): void };
}

const banners = signal<readonly Notice[]>([]);
const dismissed = new Set<string>();
const toasted = signal<Notice | undefined>(undefined);
let toastTimer: number | undefined;

function show(notice: Notice) {
  const shown = banners.peek();
  if (dismissed.has(notice.text) || shown.some(({ text }) => text === notice.text)) return;
  banners.value = [...shown, notice];
}

export function warn(text: string, action?: Notice["action"]): void {
  show({ text, action, urgent: true });
}

export function announce(text: string, action?: Notice["action"]): void {
  show({ text, action });
}

export function remark(text: string, about: string): void {
  withdraw(text);
  show({ text, about });
}

/** Takes down a banner that is no longer true. */
export function withdraw(text: string): void {
  dismissed.delete(text);
  const kept = banners.peek().filter((notice) => notice.text !== text);
  if (kept.length < banners.peek().length) banners.value = kept;
}

export function toast(text: string, action?: Notice["action"]): void {
  toasted.value = { text, action };
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hideToast, TOAST_MS);
}

function hideToast() {
  toasted.value = undefined;
}

function Action({ action, onDone }: { action: Notice["action"]; onDone(): void }) {
  if (!action) return null;
  const run = () => {
    onDone();
    action.run();
  };
  return (
    <button type="button" class="button plain" onClick={run}>
      {action.label}
    </button>
  );
}

export function Banners() {
  const dismiss = (text: string) => {
    withdraw(text);
    dismissed.add(text);
  };
  const shown = banners.value.filter(({ about }) => !about || about === route.value.subject);
  return (
    <div aria-live="polite">
      {shown.map(({ text, urgent, action }) => (
        <div key={text} class={urgent ? "banner warning" : "banner"}>
          <p role={urgent ? "alert" : undefined}>{text}</p>
          <Action action={action} onDone={() => withdraw(text)} />
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(text)} />
        </div>
      ))}
    </div>
  );
}

export function Toast() {
  const notice = toasted.value;
  return (
    <div aria-live="polite">
      {notice && (
        <div class="toast">
          <p>{notice.text}</p>
          <Action action={notice.action} onDone={hideToast} />
        </div>
      )}
    </div>
  );
}
