<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import Crown from "@lucide/svelte/icons/crown";
  import Library from "@lucide/svelte/icons/library-big";
  import Microscope from "@lucide/svelte/icons/microscope";
  import Puzzle from "@lucide/svelte/icons/puzzle";
  import Settings from "@lucide/svelte/icons/settings";
  import Portrait from "../screens/shared/Portrait.svelte";
  import { players } from "../services/players.svelte";
  import { phrase, say, t } from "../words/say";
  import { navigation } from "./navigation.svelte";
  import { placeOf } from "./routes";

  const PLACES = [
    { place: "play", label: phrase("common-play"), Icon: Crown },
    { place: "learn", label: phrase("common-learn"), Icon: BookOpen },
    { place: "puzzles", label: phrase("common-puzzles"), Icon: Puzzle },
    { place: "games", label: phrase("common-games"), Icon: Library },
    { place: "study", label: phrase("common-study"), Icon: Microscope },
    { place: "settings", label: phrase("common-settings"), Icon: Settings },
  ] as const;

  const current = $derived(placeOf(navigation.current.route));
</script>

<nav aria-label={t("app-places")}>
  <button
    type="button"
    class="button plain stacked player"
    aria-label={t("app-your-page", { name: players.open.name })}
    aria-current={current === "player" ? "page" : undefined}
    onclick={() => navigation.open("player")}
  >
    <span class="picture"
      ><Portrait picture={players.open.picture} twin={players.open.twin} /></span
    >
    <bdi>{say(players.open.name)}</bdi>
  </button>
  {#each PLACES as { place, label, Icon } (place)}
    <button
      type="button"
      class={["button plain stacked", { settings: place === "settings" }]}
      aria-current={current === place ? "page" : undefined}
      onclick={() => navigation.open(place)}
    >
      <span class="pill"><Icon size={20} /></span>
      {say(label)}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    justify-content: center;
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  nav .button.stacked {
    flex: 0 1 120px;
    gap: 0;
    padding: var(--space-1) 0 2px;
    color: var(--muted);
    font-size: min(0.75rem, 14px);
  }

  .pill {
    display: grid;
    place-items: center;
    width: 48px;
    height: 26px;
    border-radius: 13px;
  }

  nav .button[aria-current] {
    color: var(--accent);
  }

  [aria-current] .pill {
    background: var(--accent-wash);
  }

  /* The bottom bar has five tabs. Play leads to these two, by the player's name and by More. */
  nav .player,
  nav .settings {
    display: none;
  }

  .picture {
    flex: none;
    width: 38px;
    border-radius: 50%;
  }

  [aria-current] .picture {
    box-shadow:
      0 0 0 2px var(--surface),
      0 0 0 4px var(--accent);
  }

  bdi {
    max-width: 100%;
    margin-top: 3px;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  @media (min-aspect-ratio: 6 / 5) {
    nav {
      flex-direction: column;
      gap: var(--space-1);
      width: 72px;
      padding: var(--space-2) var(--space-1);
      border-top: 0;
      border-right: 1px solid var(--line);
    }

    nav .button.stacked {
      flex: 0 1 60px;
      gap: 2px;
    }

    nav .settings {
      display: flex;
      margin-top: auto;
    }

    nav .button.player {
      display: flex;
      flex: none;
    }
  }

  @media (max-height: 559px) {
    nav {
      gap: 0;
    }

    bdi {
      display: none;
    }
  }
</style>
