const PATHS = {
  chart: "M5 20v-7M12 20V4M19 20V9",
  check: "m5 13 4 4L19 7",
  close: "M6 6l12 12M18 6 6 18",
  computer:
    "M6 8h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2ZM12 8V4M9 13v2M15 13v2",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3ZM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  down: "m6 9 6 6 6-6",
  folder: "M3 6h6l2 3h10v10H3Z",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  ladder: "M9 3 6 21M18 3l-3 18M8.5 7H17M7.5 12H16M7 17h8.5",
  menu: "M5 7h14M5 12h14M5 17h14",
  minus: "M6 12h12",
  pause: "M9 6v12M15 6v12",
  pencil: "m4 20 1-5L16 4l4 4L9 19ZM14 6l4 4",
  plus: "M12 6v12M6 12h12",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7Z",
  redo: "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  save: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  snake: "M15 5H9a3.5 3.5 0 0 0 0 7h6a3.5 3.5 0 0 1 0 7H5M15 5a2 1.5 0 1 0 4 0 2 1.5 0 1 0-4 0",
  sparkle: "m10 5 2 6 6 2-6 2-2 6-2-6-6-2 6-2ZM19 3v4M17 5h4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "m9 5-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
  zoom: "M4 11a7 7 0 1 0 14 0 7 7 0 1 0-14 0M16 16l5 5M8 11h6M11 8v6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  label: string;
  onClick(): void;
  pressed?: boolean;
  /** Unlike a disabled button, it keeps the keyboard's focus. */
  idle?: boolean;
}

export function IconButton({ icon, label, onClick, pressed, idle }: Props) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={idle}
      onClick={idle ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

/** A button with an icon and words. */
export function Button(
  props: Pick<Props, "label" | "onClick"> & { icon?: IconName; look?: string },
) {
  return (
    <button type="button" class={`button ${props.look ?? ""}`} onClick={props.onClick}>
      {props.icon && <Icon name={props.icon} />}
      {props.label}
    </button>
  );
}
