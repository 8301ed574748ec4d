export { FeedOf } from './declare';
