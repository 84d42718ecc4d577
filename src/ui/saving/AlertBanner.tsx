import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import "./saving.css";

/** A message that is announced at once, with `children` as its buttons. */
export function AlertBanner({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <div className="save-banner floating">
      <CircleAlert size={18} aria-hidden />
      <p role="alert">{text}</p>
      <div className="row">{children}</div>
    </div>
  );
}
