// The language and the theme, which follow the system until they are chosen.
import { createContext } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { keep, recall } from "./storage";

interface Choices {
  language: "en" | "ko";
  theme: "light" | "dark";
}

export type Theme = Choices["theme"];
export type Settings = Choices & { change(choices: Partial<Choices>): void };
/** Picks one of a text in English and in Korean. */
export type Words = (english: string, korean: string) => string;

function firstChoices(): Choices {
  const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  return {
    language: (recall("language") ?? navigator.language).startsWith("ko") ? "ko" : "en",
    theme: (recall("theme") ?? systemTheme) === "dark" ? "dark" : "light",
  };
}

export const SettingsContext = createContext<Settings>({ language: "en", theme: "light", change() {} });

export function useStoredSettings(): Settings {
  const [choices, setChoices] = useState(firstChoices);
  return useMemo(() => {
    const change = (changed: Partial<Choices>) => {
      for (const [key, value] of Object.entries(changed)) keep(key, value);
      setChoices({ ...choices, ...changed });
    };
    return { ...choices, change };
  }, [choices]);
}

export function useSettings(): Settings {
  return useContext(SettingsContext);
}

export function useWords(): Words {
  const { language } = useSettings();
  return (english, korean) => (language === "ko" ? korean : english);
}
