import type { Scene } from '../../../../client/index.js';
import type { Names } from '../../../ui/words.js';
import type { Pad } from './pad.js';
import type { TableView } from './table-view.js';

export interface PlayProps {
  readonly pad: Pad;
  readonly scene: Scene;
  readonly view: TableView;
  readonly names: Names;
}
