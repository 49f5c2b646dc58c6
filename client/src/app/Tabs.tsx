import { Clapperboard, ListOrdered, ScrollText, Search, UserRound, Users, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { tab, type Tab } from "../ui/tabs";

export type StoryTab = Exclude<Tab, "map">;

const ICONS: Record<StoryTab, LucideIcon> = {
  play: Clapperboard,
  hero: UserRound,
  clues: Search,
  outline: ListOrdered,
  party: Users,
  log: ScrollText,
};

/** A layout that does not have the chosen tab shows its first. */
export const shownTab = (among: [StoryTab, ...StoryTab[]]): StoryTab =>
  among.find((each) => each === tab.value) ?? among[0];

interface Props {
  shown: StoryTab;
  tabs: (false | { tab: StoryTab; badge?: ComponentChildren })[];
}

/** These are the tabs of a screen outside a fight. */
export const Tabs = ({ shown, tabs }: Props) => (
  <nav class="tabs tabs--story">
    {tabs.map((each) => {
      if (!each) return null;
      const Icon = ICONS[each.tab];
      return (
        <button key={each.tab} type="button" aria-pressed={each.tab === shown} onClick={() => (tab.value = each.tab)}>
          <Icon size={18} aria-hidden />
          <span>{t(each.tab === "play" ? "tab.scene" : `tab.${each.tab}`)}</span>
          {each.badge}
        </button>
      );
    })}
  </nav>
);
