import { useRoute } from "../../app/hooks.ts";

/** The route of `ChildDialog`. Its argument is the child's `LitterChild.number`. */
export const CHILD_DIALOG_NAME = "child";

/** Returns the child dialog's unvalidated route argument, or null while the dialog is closed. */
export function useChildDialogRouteArgument(): string | null {
  return useRoute(
    ({ dialogs }) => dialogs.find(({ name }) => name === CHILD_DIALOG_NAME)?.argument ?? null,
  );
}
