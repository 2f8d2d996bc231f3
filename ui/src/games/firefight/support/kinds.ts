import type { AssetKind } from '../../../api/wire';
import type { IconName } from '../../../parts/icons';

export const assetIcons: Record<AssetKind, IconName> = {
  shells: 'burst',
  smoke: 'smoke',
  flare: 'flare',
  lift: 'helicopter',
};
