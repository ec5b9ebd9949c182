import { buildModel, type Model } from '../../../core/knowledge/model.ts';
import { BUNDLED_PACK } from '../../../storage/knowledge/bundled.ts';
import { readPack } from '../../../storage/knowledge/pack.ts';
import type { Handlers } from '../../ipc/define.ts';
import type { Host } from '../../shell/host.ts';
import type { Vault } from '../vault/vault.ts';
import type { packsContract } from './contract.ts';

export interface CurrentKnowledge {
  /** With the local corrections applied. A change gives a new model; it never alters this one. */
  readonly model: Model;
  readonly checksum: string;
}

export interface Packs {
  readonly handlers: Handlers<typeof packsContract>;
  /** Loads on the first call. */
  current(): CurrentKnowledge;
  /** The listener runs after `current` has changed. */
  onChange(listener: () => void): void;
}

export function createPacks(_host: Host, vault: Vault): Packs {
  let loaded: CurrentKnowledge | undefined;
  const listeners: (() => void)[] = [];

  function current(): CurrentKnowledge {
    if (loaded) return loaded;
    const { knowledge, checksum } = readPack(vault.policy().knowledgePack ?? BUNDLED_PACK);
    return (loaded = { model: buildModel(knowledge), checksum });
  }

  return {
    handlers: { about: () => current().model.knowledge.about },
    current,
    onChange: (listener) => void listeners.push(listener),
  };
}
