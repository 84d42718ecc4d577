import { createRoot, type ReconcilerRoot, type RenderProps, type Size } from "@react-three/fiber";
import { Component, type ReactNode, useLayoutEffect, useRef, useState } from "react";

const CONTAINER_STYLE = { width: "100%", height: "100%", overflow: "hidden" } as const;
const CANVAS_STYLE = { display: "block" } as const;

interface ErrorForwarderProps {
  readonly onError: (error: unknown) => void;
  readonly children: ReactNode;
}

/** Passes errors out of the fiber root, which is invisible to the page's error boundaries. */
class ErrorForwarder extends Component<ErrorForwarderProps, { hasError: boolean }> {
  override state = { hasError: false };

  static getDerivedStateFromError(): { hasError: boolean } {
    return { hasError: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.hasError ? null : this.props.children;
  }
}

interface FiberCanvasProps extends Omit<RenderProps<HTMLCanvasElement>, "size"> {
  /** Rendered in a separate React root, which inherits no context. */
  readonly children: ReactNode;
}

/**
 * A react-three-fiber root that fills its parent. Unlike the library's `Canvas`, it does not
 * register every class of three as a JSX element, so the unused ones are left out of the bundle.
 * To use one as an element, register it with `extend`.
 */
export function FiberCanvas({ children, ...renderProps }: FiberCanvasProps): ReactNode {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const rootRef = useRef<ReconcilerRoot<HTMLCanvasElement>>(null);
  const [size, setSize] = useState<Size | null>(null);
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);
  if (failure) throw failure.error;

  useLayoutEffect(() => {
    const container = canvasRef.current?.parentElement;
    if (!container) return;
    const updateSize = (): void => {
      const { width, height, top, left } = container.getBoundingClientRect();
      if (width > 0 && height > 0) setSize({ width, height, top, left });
    };
    const observer = new ResizeObserver(updateSize);
    observer.observe(container);
    return () => {
      observer.disconnect();
      rootRef.current?.unmount();
      rootRef.current = null;
    };
  }, []);

  useLayoutEffect(() => {
    if (!canvasRef.current || !size) return;
    const handleError = (error: unknown): void => setFailure({ error });
    rootRef.current ??= createRoot(canvasRef.current);
    const root = rootRef.current;
    root.configure({ ...renderProps, size }).catch(handleError);
    if (root.ready.status === "rejected") return;
    root.render(<ErrorForwarder onError={handleError}>{children}</ErrorForwarder>);
  });

  return (
    <div style={CONTAINER_STYLE}>
      <canvas ref={canvasRef} style={CANVAS_STYLE} />
    </div>
  );
}
