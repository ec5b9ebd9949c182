<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Clock from '@lucide/svelte/icons/clock';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Lock from '@lucide/svelte/icons/lock';
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import Pin from '@lucide/svelte/icons/pin';
  import Settings from '@lucide/svelte/icons/settings';
  import Stethoscope from '@lucide/svelte/icons/stethoscope';
  import CommandButton from '../commands/command-button.svelte';
  import { tipOf } from '../commands/commands.ts';
  import { settings } from '../state/settings.svelte.ts';
  import { getWorkspace } from '../state/workspace.svelte.ts';
  import Logo from '../ui/logo.svelte';

  const workspace = getWorkspace();
  const pages = [
    { page: 'Consultation', icon: Stethoscope },
    { page: 'History', icon: Clock },
    { page: 'Library', icon: BookOpen },
    { page: 'Settings', icon: Settings },
  ] as const;
</script>

<nav aria-label="Pages">
  <span class="logo"><Logo /></span>
  {#each pages as { page, icon: Icon } (page)}
    <button
      aria-current={workspace.page === page ? 'page' : undefined}
      title={page === 'Consultation' ? 'Consultation (Esc)' : tipOf(page)}
      onclick={() => (workspace.page = page)}
    >
      <Icon size={18} />
      <span>{page}</span>
    </button>
  {/each}
  <div class="tools">
    <CommandButton command="column" icon={PanelRight} />
    <CommandButton command="onTop" icon={Pin} aria-pressed={settings.alwaysOnTop} />
    <CommandButton command="shortcuts" icon={Keyboard} />
    <CommandButton command="lock" icon={Lock} />
  </div>
</nav>

<style>
  nav,
  .tools {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    gap: 2px;
  }
  nav {
    padding: var(--space-3) 2px var(--space-2);
    border-right: 1px solid var(--line);
    background: var(--surface);
  }
  .logo {
    margin-bottom: var(--space-3);
  }
  button {
    display: grid;
    justify-items: center;
    gap: 2px;
    width: 66px;
    padding: var(--space-2) 0 6px;
    border-radius: var(--radius);
    color: var(--text-soft);
    font-size: 0.625rem;
    font-weight: 500;
  }
  button:hover {
    background: var(--sunken);
  }
  button[aria-current] {
    background: var(--accent-soft);
    color: var(--accent);
  }
  .tools {
    margin-top: auto;
  }
  @media (width < 720px) {
    nav,
    .tools {
      flex-direction: row;
    }
    nav {
      padding: 3px var(--space-2);
      border-top: 1px solid var(--line);
      border-right: 0;
    }
    .logo {
      display: none;
    }
    button {
      gap: 0;
      width: auto;
      padding: 3px var(--space-2) 1px;
    }
    .tools {
      margin: 0 0 0 auto;
    }
  }
</style>
