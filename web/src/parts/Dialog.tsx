// A modal dialog that holds a form.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useWords } from "../settings";

interface Props {
  title: string;
  /** The name of the button that submits it, if it has one. */
  action?: string;
  error?: string | null;
  children: ComponentChildren;
  onSubmit?(form: FormData): void;
  onClose(): void;
}

export function Dialog({ title, action, error, children, onSubmit, onClose }: Props) {
  const t = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    onSubmit?.(new FormData(event.currentTarget as HTMLFormElement));
  };
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <h2>{title}</h2>
        {children}
        {error && (
          <p class="error" role="alert">
            {error}
          </p>
        )}
        <div class="row end">
          <button type="button" onClick={() => dialog.current?.close()}>
            {t("Close", "닫기")}
          </button>
          {action && (
            <button type="submit" class="primary">
              {action}
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}
