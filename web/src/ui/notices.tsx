// Banners under the top bar. None goes away by itself, unless it stops being true.

import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../language";
import { route } from "../route";
import { Button, IconButton } from "./icon";

interface Notice {
  text: string;
  urgent?: boolean;
  action?: { label: string; run(): void };
  /** It is hidden while this is false. */
  applies?(): boolean;
}

const banners = signal<readonly Notice[]>([]);
const dismissed = new Set<string>();
/** Only the newest offer that applies is shown. Taking it up uncovers the one before. */
const offers = signal<readonly Notice[]>([]);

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

/** A banner for the screens of one board. */
export function remark(text: string, boardId: string): void {
  withdraw(text);
  show({ text, applies: () => route.value.subject === boardId });
}

/** Takes down a banner that is no longer true. */
export function withdraw(text: string): void {
  dismissed.delete(text);
  const kept = banners.peek().filter((notice) => notice.text !== text);
  if (kept.length < banners.peek().length) banners.value = kept;
}

/** Names what was just deleted, and offers it back on this screen for as long as `possible`. */
export function offerRestore(text: string, restore: () => void, possible: () => boolean): void {
  const { screen } = route.peek();
  const applies = () => route.value.screen === screen && possible();
  offers.value = [
    ...offers.peek(),
    { text, action: { label: t("page-restore"), run: restore }, applies },
  ];
}

function Banner(props: { notice: Notice; onDone(): void; onDismiss(): void }) {
  const { text, urgent, action } = props.notice;
  const run = () => {
    props.onDone();
    action?.run();
  };
  return (
    <div class={urgent ? "banner warning" : "banner"}>
      <p class="lines" role={urgent ? "alert" : undefined}>
        {text}
      </p>
      {action && <Button look="plain" label={action.label} onClick={run} />}
      <IconButton icon="close" label={t("page-dismiss")} onClick={props.onDismiss} />
    </div>
  );
}

/**
 * A new offer takes the keyboard's focus, and gives it back afterwards. It leaves someone who is in
 * a form, whose next space or Enter would press Restore.
 */
function Offer() {
  const holder = useRef<HTMLDivElement>(null);
  const origin = useRef<Element | null>(null);
  const all = offers.value;
  const offer = all.findLast(({ applies }) => applies?.());
  useEffect(() => {
    if (!holder.current?.contains(document.activeElement)) origin.current = document.activeElement;
    if (document.activeElement?.matches("input, textarea, select, summary")) return;
    holder.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [all]);
  const leave = (rest: readonly Notice[]) => {
    offers.value = rest;
    const stayed = origin.current?.matches("main *") && origin.current.isConnected;
    const next = stayed ? origin.current : document.querySelector("main");
    (next as HTMLElement).focus({ preventScroll: true });
  };
  return (
    <div ref={holder}>
      {offer && (
        <Banner
          notice={offer}
          onDone={() => leave(all.filter((other) => other !== offer))}
          onDismiss={() => leave([])}
        />
      )}
    </div>
  );
}

export function Banners() {
  const dismiss = (text: string) => {
    withdraw(text);
    dismissed.add(text);
  };
  const shown = banners.value.filter(({ applies }) => applies?.() ?? true);
  return (
    <div aria-live="polite">
      {shown.map((notice) => (
        <Banner
          key={notice.text}
          notice={notice}
          onDone={() => withdraw(notice.text)}
          onDismiss={() => dismiss(notice.text)}
        />
      ))}
      <Offer />
    </div>
  );
}
