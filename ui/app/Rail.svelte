<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import Crown from "@lucide/svelte/icons/crown";
  import Library from "@lucide/svelte/icons/library-big";
  import Microscope from "@lucide/svelte/icons/microscope";
  import Puzzle from "@lucide/svelte/icons/puzzle";
  import Settings from "@lucide/svelte/icons/settings";
  import { navigation } from "./navigation.svelte";
  import { placeOf } from "./routes";

  const PLACES = [
    { place: "play", label: "Play", Icon: Crown },
    { place: "learn", label: "Learn", Icon: BookOpen },
    { place: "puzzles", label: "Puzzles", Icon: Puzzle },
    { place: "games", label: "Games", Icon: Library },
    { place: "study", label: "Study", Icon: Microscope },
    { place: "settings", label: "Settings", Icon: Settings },
  ] as const;
</script>

<nav aria-label="Places">
  {#each PLACES as { place, label, Icon } (place)}
    <button
      type="button"
      class="button plain stacked"
      aria-current={placeOf(navigation.current.route) === place ? "page" : undefined}
      onclick={() => navigation.open(place)}
    >
      <span class="pill"><Icon size={20} /></span>
      {label}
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

    nav .button:last-child {
      margin-top: auto;
    }
  }
</style>
