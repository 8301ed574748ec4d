export { LazyNotices } from '../../lobby/lazy-notices';
