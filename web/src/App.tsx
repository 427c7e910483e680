// The header, and the three views under it.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Explore } from "./explore/Explore";
import { useWork } from "./explore/useWork";
import { Judge } from "./judge/Judge";
import { Learn } from "./learn/Learn";
import { Icon } from "./parts/Icon";
import { SettingsContext, useSettings, useStoredSettings, useWords } from "./settings";
import icon from "./style/icon.svg";

const TABS = [
  ["explore", "Explore", "탐색"],
  ["learn", "Learn", "배우기"],
  ["judge", "Judge", "채점"],
] as const;

function tabOfAddress(): string {
  return TABS.find(([name]) => location.hash === `#${name}`)?.[0] ?? "explore";
}

export function App() {
  const settings = useStoredSettings();
  useLayoutEffect(() => {
    document.documentElement.lang = settings.language;
    document.documentElement.dataset.theme = settings.theme;
  }, [settings]);
  return (
    <SettingsContext.Provider value={settings}>
      <Page />
    </SettingsContext.Provider>
  );
}

function Page() {
  const t = useWords();
  const { language, theme, change } = useSettings();
  const desk = useWork();
  const [tab, setTab] = useState(tabOfAddress);
  useEffect(() => {
    const follow = () => setTab(tabOfAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  return (
    <>
      <header class="top">
        <h1>
          <img src={icon} alt="" width="28" height="28" />
          <span>gridbreak</span>
        </h1>
        <nav>
          {TABS.map(([name, english, korean]) => (
            <a key={name} href={`#${name}`} aria-current={tab === name ? "page" : undefined}>
              {t(english, korean)}
            </a>
          ))}
        </nav>
        <p class="motto">
          {t("Exact routes for a traveler who carries resources", "자원을 가진 여행자의 정확한 최단 경로")}
        </p>
        <button
          type="button"
          class="quiet"
          lang={t("ko", "en")}
          onClick={() => change({ language: language === "en" ? "ko" : "en" })}
        >
          {t("한국어", "English")}
        </button>
        <button
          type="button"
          class="quiet"
          aria-label={theme === "dark" ? t("Light theme", "밝은 화면") : t("Dark theme", "어두운 화면")}
          onClick={() => change({ theme: theme === "dark" ? "light" : "dark" })}
        >
          <Icon name={theme === "dark" ? "sun" : "moon"} />
        </button>
      </header>
      {tab === "explore" && <Explore desk={desk} />}
      {tab === "learn" && <Learn />}
      {tab === "judge" && <Judge onExplore={desk.replace} />}
    </>
  );
}
