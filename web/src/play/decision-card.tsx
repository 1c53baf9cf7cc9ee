import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useIsNew } from "../ui/tap-shield";

interface Props {
  class: string;
  label: string;
  children: ComponentChildren;
}

/**
 * What is asked in place of the dice. It takes the focus from their button, and neither Enter nor
 * the second tap of a double tap may answer it.
 */
export function DecisionCard({ class: className, label, children }: Props) {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.focus({ preventScroll: true }), []);
  const style = { pointerEvents: useIsNew() ? "none" : undefined };
  return (
    <section class={className} style={style} ref={card} tabIndex={-1} aria-label={label}>
      {children}
    </section>
  );
}
