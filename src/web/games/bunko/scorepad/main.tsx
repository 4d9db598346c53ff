import { RollQueue } from '../../../../client/index.js';
import { clientWith, keyInAddress, mount } from '../../../ui/page.js';
import { pathParts } from '../../../ui/router.js';
import { storage } from '../../../ui/storage.js';
import { Scorepad } from './scorepad.js';

const [night = '', table = ''] = pathParts();
const client = clientWith(keyInAddress());
const place = { night, table: Number(table) };
const queue = new RollQueue(client, { ...place, storage: storage('localStorage') });

document.title = `Table ${place.table} · Headtable`;
addEventListener('online', () => void queue.flush());
addEventListener('beforeunload', (event) => {
  if (!queue.durable && queue.waiting.length + queue.refused.length > 0) event.preventDefault();
});
if ('serviceWorker' in navigator) {
  navigator.serviceWorker.register('/assets/offline.js', { scope: '/table/' }).catch(console.warn);
}

mount(<Scorepad {...place} client={client} queue={queue} />);
