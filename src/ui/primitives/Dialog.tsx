import { X } from "lucide-react";
import { type ReactNode, use, useId, useLayoutEffect, useRef } from "react";
import { IconButton } from "./Button.tsx";
import { ErrorBoundary } from "./ErrorBoundary.tsx";
import { PrimitiveSlotsContext } from "./slots.ts";

interface DialogProps {
  readonly title: string;
  /** Called for Escape and the Close button. The caller must then unmount the dialog. */
  readonly onClose: () => void;
  /** 440, 780 or 1,120 px wide. On a phone every size fills the width. */
  readonly size?: "small" | "medium" | "large";
  /** Buttons that stay visible while `children` scroll. */
  readonly footer?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A modal dialog that is open while mounted. It focuses its `data-autofocus` element, if any. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, onClose, size = "small", footer, className = "", children } = props;
  const { dialogNotifications } = use(PrimitiveSlotsContext);
  const dialogRef = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = dialogRef.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    // `close` restores the previous focus. Removing the element does not.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={dialogRef}
      className={`dialog floating size-${size} ${className}`}
      aria-labelledby={titleId}
      onClose={({ target, currentTarget }) => {
        // React propagates the `close` event of a nested dialog to this one.
        if (target === currentTarget && !currentTarget.open) onClose();
      }}
    >
      <div className="dialog-header">
        <h2 id={titleId} className="truncate" title={title}>
          {title}
        </h2>
        <IconButton icon={X} label="Close" onClick={() => onClose()} />
      </div>
      <div className="dialog-body stack">
        <ErrorBoundary label="This dialog">{children}</ErrorBoundary>
      </div>
      {dialogNotifications}
      {footer && <div className="dialog-footer row">{footer}</div>}
    </dialog>
  );
}
