import { type KeyboardEvent, type ReactNode, type Ref, useId } from "react";
import type { SelectProps } from "./options.ts";

interface TabsProps<Value> extends SelectProps<Value> {
  readonly tabListRef?: Ref<HTMLDivElement>;
  /** The content of the tab panel. */
  readonly children: ReactNode;
}

/** The WAI-ARIA tabs pattern with automatic activation, and one panel shared by all tabs. */
export function Tabs<Value extends string>(props: TabsProps<Value>): ReactNode {
  const { label, options, value, onChange, className = "", tabListRef, children } = props;
  const panelId = useId();
  const getTabId = (tabValue: Value): string => panelId + tabValue;
  const handleKeyDown = ({ key }: KeyboardEvent): void => {
    const index = options.findIndex((option) => option.value === value);
    const nextIndex = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[key];
    const nextOption = nextIndex === undefined ? undefined : options.at(nextIndex % options.length);
    if (!nextOption) return;
    onChange(nextOption.value);
    document.getElementById(getTabId(nextOption.value))?.focus();
  };
  return (
    <div className={`tabs ${className}`}>
      <div ref={tabListRef} role="tablist" aria-label={label} onKeyDown={handleKeyDown}>
        {options.map((option) => (
          <button
            key={option.value}
            id={getTabId(option.value)}
            type="button"
            role="tab"
            aria-selected={option.value === value}
            aria-controls={panelId}
            tabIndex={option.value === value ? 0 : -1}
            onClick={() => onChange(option.value)}
          >
            {option.icon && <option.icon size={17} aria-hidden />}
            {option.label}
          </button>
        ))}
      </div>
      <div role="tabpanel" id={panelId} aria-labelledby={getTabId(value)}>
        {children}
      </div>
    </div>
  );
}
