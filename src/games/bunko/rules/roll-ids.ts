/**
 * The ids that phones have given a night's rolls: a hash trie whose leaves are short lists.
 * Nearly every roll has one, and in an immutable Set each takes more memory than its roll.
 */
export type RollIds = readonly string[] | { readonly branches: readonly RollIds[] };

const BITS_PER_LEVEL = 4;
const BRANCHES = 2 ** BITS_PER_LEVEL;
/** The hash has no more bits than this to tell ids apart by. */
const LEVELS = 32 / BITS_PER_LEVEL;
const FULL_LEAF = 32;

export const NO_ROLL_IDS: RollIds = [];

export function hasRollId(ids: RollIds, id: string): boolean {
  const hash = hashOf(id);
  for (let level = 0; 'branches' in ids; level++)
    ids = ids.branches[branchAt(level, hash)] ?? NO_ROLL_IDS;
  return ids.includes(id);
}

export function withRollId(ids: RollIds, id: string, level = 0, hash = hashOf(id)): RollIds {
  if ('branches' in ids) {
    const at = branchAt(level, hash);
    const branch = withRollId(ids.branches[at] ?? NO_ROLL_IDS, id, level + 1, hash);
    return { branches: ids.branches.with(at, branch) };
  }
  return rollIdsOf(ids.concat([id]), level);
}

export function rollIdsOf(ids: readonly string[], level = 0, hashes?: readonly number[]): RollIds {
  if (ids.length <= FULL_LEAF || level === LEVELS) return ids;
  const shares = Array.from({ length: BRANCHES }, () => ({
    ids: [] as string[],
    hashes: [] as number[],
  }));
  ids.forEach((id, index) => {
    const hash = hashes?.[index] ?? hashOf(id);
    const share = shares[branchAt(level, hash)];
    share?.ids.push(id);
    share?.hashes.push(hash);
  });
  // A list that was pushed to keeps room for sixteen more, and its copy does not.
  return {
    branches: shares.map((share) => rollIdsOf(share.ids.slice(), level + 1, share.hashes)),
  };
}

function branchAt(level: number, hash: number): number {
  return (hash >>> (level * BITS_PER_LEVEL)) % BRANCHES;
}

/** FNV-1a. A phone's ids may differ in only a few digits, so those cannot serve as they are. */
function hashOf(id: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < id.length; at++) hash = Math.imul(hash ^ id.charCodeAt(at), 0x01000193);
  return hash;
}
