export { Confirmation } from './confirmation';
export { DetailsStep } from './details-step';
