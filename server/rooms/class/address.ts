import type { AddressChoice } from '../../../shared/addresses.ts';
import { isRefusal, type Refusal } from '../../../shared/refusal.ts';
import type { ViewerDecision } from '../decisions.ts';
import type { ClassState, RoomState } from '../model.ts';
import { isClass, withClass } from '../state.ts';
import { refuseUnlessTeacher } from '../viewer.ts';

export function chosenAddress(state: RoomState): AddressChoice | undefined {
  return isClass(state) ? state.room.class.address : undefined;
}

/** With none, the server chooses again. A refusal waits its turn, so that a stranger cannot try out addresses. */
export function chooseAddress(choice: AddressChoice | Refusal | undefined): ViewerDecision {
  return (state, viewer) =>
    refuseUnlessTeacher(viewer) ??
    (isRefusal(choice)
      ? choice
      : withClass(state as ClassState, {
          address: choice && { address: choice.address, adapter: choice.adapter },
        }));
}
