import type { LucideIcon } from "lucide-react";
import { type ComponentProps, type MouseEvent, type ReactNode, useRef } from "react";

interface ButtonProps extends ComponentProps<"button"> {
  readonly icon?: LucideIcon;
  /** Use at most one `primary` button in a view. A `quiet` button has no background until hovered. */
  readonly variant?: "primary" | "plain" | "quiet";
  /** Exempts the button from `guardAgainstDoubleClicks`, as Undo and steppers need. */
  readonly isRepeatable?: boolean;
}

/** If `onClick` returns a promise, further clicks are ignored until it settles. */
export function Button(props: ButtonProps): ReactNode {
  const { icon: Icon, variant = "plain", className = "", children, ...otherProps } = props;
  const { isRepeatable, onClick, ...buttonProps } = otherProps;
  const isPendingRef = useRef(false);
  const handleClick = async (event: MouseEvent<HTMLButtonElement>): Promise<void> => {
    if (isPendingRef.current) return;
    isPendingRef.current = true;
    try {
      await onClick?.(event);
    } finally {
      isPendingRef.current = false;
    }
  };
  return (
    <button
      type="button"
      className={`button ${variant} ${className}`}
      data-repeatable={isRepeatable || undefined}
      onClick={handleClick}
      {...buttonProps}
    >
      {Icon && <Icon size={17} aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ButtonProps {
  readonly icon: LucideIcon;
  /** The accessible name, and the tooltip unless `title` is set. */
  readonly label: string;
}

export function IconButton({ label, className = "", ...buttonProps }: IconButtonProps): ReactNode {
  return (
    <Button
      variant="quiet"
      aria-label={label}
      title={label}
      className={`icon-only ${className}`}
      {...buttonProps}
    />
  );
}
