import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language";
import { IconButton } from "./icon";
import { TapShield } from "./tap-shield";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. On a phone it is a sheet from below. */
export function Dialog({ title, onClose, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.setAttribute("closedby", "any");
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-first] input")?.focus();
    // Closing it, and not only removing it, gives the focus back to what opened it.
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={element} aria-labelledby={heading} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={t("page-close")} onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
      <TapShield />
    </dialog>
  );
}
