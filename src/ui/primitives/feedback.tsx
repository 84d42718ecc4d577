import { CircleAlert, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

/** An alert that renders nothing while `children` is empty. */
export function ErrorText({ id, children }: { id?: string; children: ReactNode }): ReactNode {
  return children ? (
    <p id={id} role="alert" className="error-text">
      <CircleAlert size={16} aria-hidden />
      <span>{children}</span>
    </p>
  ) : null;
}

interface ProgressBarProps {
  readonly label: string;
  readonly done: number;
  readonly total: number;
}

export function ProgressBar({ label, done, total }: ProgressBarProps): ReactNode {
  return (
    <div className="field">
      <span className="small muted">
        {label}: {done.toLocaleString("en")} of {total.toLocaleString("en")}
      </span>
      <progress aria-label={label} value={done} max={total} />
    </div>
  );
}

/** The placeholder for a list or a result that has no content. */
export function EmptyState(props: { icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <div className="empty-state">
      <props.icon size={30} strokeWidth={1.25} aria-hidden />
      {props.children}
    </div>
  );
}
