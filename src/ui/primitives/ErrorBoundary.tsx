import { type ReactNode, Suspense, use } from "react";
import {
  type FallbackProps,
  getErrorMessage,
  ErrorBoundary as ReactErrorBoundary,
} from "react-error-boundary";
import { Button } from "./Button.tsx";
import { ErrorText } from "./feedback.tsx";
import { PrimitiveSlotsContext } from "./slots.ts";

function ErrorFallback(props: FallbackProps & { readonly label: string }): ReactNode {
  const { label, error, resetErrorBoundary } = props;
  const { errorActions } = use(PrimitiveSlotsContext);
  return (
    <div className="card stack error-fallback">
      <ErrorText>{`${label} stopped working.`}</ErrorText>
      <p className="small muted">{getErrorMessage(error)}</p>
      <div className="row">
        <Button onClick={() => resetErrorBoundary()}>Try again</Button>
        {errorActions}
        {/* `lazy` caches a failed import, so only a reload recovers from that error. */}
        <Button onClick={() => location.reload()}>Reload</Button>
      </div>
    </div>
  );
}

interface ErrorBoundaryProps {
  /** The subject of the fallback's sentence, such as "The inspector". */
  readonly label: string;
  /** The boundary renders `children` again when this value changes. */
  readonly resetKey?: unknown;
  /** Puts the fallback in a container that `children` would have rendered, such as a dialog. */
  readonly wrapFallback?: (fallback: ReactNode) => ReactNode;
  readonly children: ReactNode;
}

/** Confines a render error in `children` to a fallback, and renders nothing while they suspend. */
export function ErrorBoundary(props: ErrorBoundaryProps): ReactNode {
  const { label, resetKey, wrapFallback = (fallback) => fallback, children } = props;
  return (
    <ReactErrorBoundary
      resetKeys={[resetKey]}
      fallbackRender={(fallbackProps) =>
        wrapFallback(<ErrorFallback label={label} {...fallbackProps} />)
      }
    >
      <Suspense>{children}</Suspense>
    </ReactErrorBoundary>
  );
}
