import { ArrowLeft } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { IconButton } from "./Button.tsx";

interface SubpageProps {
  readonly title: string;
  readonly onBack: () => void;
  readonly children: ReactNode;
}

/** A page inside a tab. Unlike a dialog, it leaves the garden visible and interactive. */
export function Subpage({ title, onBack, children }: SubpageProps): ReactNode {
  const headingRef = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // Taking the focus from a tab would interrupt arrow-key navigation of the tab list.
    if (!document.activeElement?.matches("[role=tab]")) headingRef.current?.focus();
  }, []);
  return (
    <div className="stack subpage">
      <div className="subpage-header">
        <IconButton icon={ArrowLeft} label="Back" onClick={() => onBack()} />
        <h2 ref={headingRef} tabIndex={-1}>
          {title}
        </h2>
      </div>
      {children}
    </div>
  );
}
