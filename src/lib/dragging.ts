import { type Announcements, MouseSensor, TouchSensor, useSensor } from '@dnd-kit/core';

const MOUSE = { activationConstraint: { distance: 5 } };
/** Dragging by touch starts after a short press, so that a swipe still scrolls. */
const TOUCH = { activationConstraint: { delay: 300, tolerance: 10 } };

/** The mouse and touch sensors, to spread into `useSensors`. */
export const usePointerSensors = () => [useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH)];

const silent = (): undefined => undefined;

/** Turns off dnd-kit's screen reader announcements, which are only in English. */
export const NO_ANNOUNCEMENTS: Announcements = {
  onDragStart: silent,
  onDragOver: silent,
  onDragEnd: silent,
  onDragCancel: silent,
};
